import { spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { BINARY } from "../../scripts/startFieldguide";
import { megabytes, seconds } from "./Row";

export interface Usage {
  seconds: number;
  cpuSeconds: number;
  /** Resident memory of the whole process, its worker threads included. */
  peakBytes: number;
  stdout: string;
  stderr: string;
}

/** Runs a Node script to its end, which must be a success. */
export async function measureProcess(
  script: string,
  args: string[],
  options: SpawnOptions,
): Promise<Usage> {
  const preload = new URL("reportUsage.js", import.meta.url).href;
  const startedAt = performance.now();
  const child = spawn(process.execPath, ["--import", preload, script, ...args], {
    ...options,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  const outputs = child.stdio.slice(1).map((stream) => text(stream as Readable));
  await once(child, "close");
  const elapsed = (performance.now() - startedAt) / 1000;
  const [stdout = "", stderr = "", report = ""] = await Promise.all(outputs);
  if (child.exitCode !== 0) throw new Error(`${script} ${args[0]} failed.\n${stderr}${stdout}`);
  const usage = JSON.parse(report) as NodeJS.ResourceUsage;
  const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  return { seconds: elapsed, cpuSeconds, peakBytes: usage.maxRSS * 1024, stdout, stderr };
}

/** Runs the real binary. With an empty folder for its cache, the run is cold. */
export function measureFieldguide(args: string[], cache: string): Promise<Usage> {
  return measureProcess(BINARY, args, { env: { ...process.env, FIELDGUIDE_CACHE: cache } });
}

export function usageText(usage: Usage): string {
  return `${seconds(usage.seconds)} (CPU ${seconds(usage.cpuSeconds)}), ${megabytes(usage.peakBytes)}`;
}
