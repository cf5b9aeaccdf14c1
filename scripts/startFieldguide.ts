import { spawn, type ChildProcess, type SpawnOptions } from "node:child_process";
import { join } from "node:path";

export const BINARY = join(import.meta.dirname, "../bin/fieldguide.js");

export interface RunningServer {
  child: ChildProcess;
  url: string;
  /** What it has written to stderr so far. */
  log: () => string;
}

/** Starts `fieldguide serve` on a free port, and waits until it prints its address. */
export function startFieldguide(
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
