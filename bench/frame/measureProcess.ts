import { spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { BINARY } from "../../scripts/startFieldguide";
import { megabytes, seconds } from "./Row";
import { newFolder } from "./workspace";

export interface Usage {
  seconds: number;
  cpuSeconds: number;
  /** The peaks of resident memory of the processes that ran at one time, added up. */
  peakBytes: number;
  stdout: string;
  stderr: string;
}

interface Report extends NodeJS.ResourceUsage {
  from: number;
  to: number;
}

/** Workers end just after their parent. */
async function reportsIn(folder: string): Promise<Report[]> {
  for (let tries = 0; tries < 100; tries++) {
    const texts = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
    if (texts.every((each) => each !== "")) return texts.map((each) => JSON.parse(each) as Report);
    await setTimeout(50);
  }
  throw new Error("A measured process ended without reporting what it used.");
}

/** Runs a Node script to its end, which must be a success. */
export async function measureProcess(
  script: string,
  args: string[],
  options: SpawnOptions,
): Promise<Usage> {
  const preload = new URL("reportUsage.js", import.meta.url).href;
  const folder = newFolder();
  const env = {
    ...(options.env ?? process.env),
    USAGE_FOLDER: folder,
    NODE_OPTIONS: `--import ${preload}`,
  };
  const startedAt = performance.now();
  const child = spawn(process.execPath, [script, ...args], {
    ...options,
    env,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const outputs = [child.stdout, child.stderr].map((stream) => text(stream));
  await once(child, "close");
  const elapsed = (performance.now() - startedAt) / 1000;
  const [stdout = "", stderr = ""] = await Promise.all(outputs);
  if (child.exitCode !== 0) throw new Error(`${script} ${args[0]} failed.\n${stderr}${stdout}`);

  const reports = await reportsIn(folder);
  const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
  const cpuSeconds = sum(reports.map((each) => each.userCPUTime + each.systemCPUTime)) / 1e6;
  const aliveAt = (time: number): Report[] =>
    reports.filter(({ from, to }) => from <= time && time <= to);
  const peaks = reports.map(({ from }) => sum(aliveAt(from).map(({ maxRSS }) => maxRSS * 1024)));
  return { seconds: elapsed, cpuSeconds, peakBytes: Math.max(...peaks), stdout, stderr };
}

/** Runs the real binary. With an empty folder for its cache, the run is cold. */
export function measureFieldguide(args: string[], cache: string): Promise<Usage> {
  return measureProcess(BINARY, args, { env: { ...process.env, FIELDGUIDE_CACHE: cache } });
}

export function usageText(usage: Usage): string {
  return `${seconds(usage.seconds)} (CPU ${seconds(usage.cpuSeconds)}), ${megabytes(usage.peakBytes)}`;
}
