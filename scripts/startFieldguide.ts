import { spawn, type ChildProcess, type SpawnOptions } from "node:child_process";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { SITE_INDEX_PATH, type SiteIndex } from "../src/format/siteIndex";

export const BINARY = join(import.meta.dirname, "../bin/fieldguide.js");

export interface RunningServer {
  child: ChildProcess;
  url: string;
  /** What it has written to stderr so far. */
  log: () => string;
}

/** Starts `fieldguide serve` on a free port, and waits until it prints its address. */
export function launchFieldguide(
  args: string[],
  options: SpawnOptions & { binary?: string } = {},
): Promise<RunningServer> {
  const { binary = BINARY, ...spawnOptions } = options;
  const child = spawn(process.execPath, [binary, "serve", "--port", "0", ...args], spawnOptions);
  let log = "";
  child.stderr?.on("data", (chunk: Buffer) => (log += chunk.toString()));
  return new Promise((resolve, reject) => {
    child.stdout?.on("data", (chunk: Buffer) => {
      const url = /http:\S+/.exec(chunk.toString())?.[0];
      if (url) resolve({ child, url, log: () => log });
    });
    child.on("close", (status) =>
      reject(new Error(`fieldguide serve ended with ${status}.\n${log}`)),
    );
  });
}

/** Waits until a server has indexed every source. */
export async function whenIndexed({ url }: RunningServer): Promise<void> {
  const isPending = async (): Promise<boolean> =>
    ((await (await fetch(url + SITE_INDEX_PATH)).json()) as SiteIndex).pending !== undefined;
  while (await isPending()) await setTimeout(50);
}

export async function startFieldguide(
  ...args: Parameters<typeof launchFieldguide>
): Promise<RunningServer> {
  const server = await launchFieldguide(...args);
  await whenIndexed(server);
  return server;
}
