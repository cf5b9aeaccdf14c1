import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { Piscina } from "piscina";
import type { Content, Input } from "../../acquire/openSource";
import { loadTarball } from "../../acquire/registry/loadTarball";
import { InputError } from "../../model/InputError";
import type { Settings } from "../../read/settings";
import type { Job, JobKind, JobResult, Outcome } from "./indexWorker";

/** Each holds a whole version in memory, which is why there are never many. */
export const WORKER_COUNT = Math.min(availableParallelism(), 4);

/** A compressed SDK above this size takes most of a gigabyte to read, as azure-native does. */
const HEAVY_TARBALL_BYTES = 8_000_000;
const oneAtATime = pLimit(1);

async function startPool(): Promise<Piscina<Job, Outcome>> {
  const { Piscina } = await import("piscina");
  return new Piscina({
    // The bundle puts the worker's file beside this one.
    filename: new URL("./indexWorker.js", import.meta.url).href,
    minThreads: 0,
    maxThreads: WORKER_COUNT,
    // Idle workers end, so that a running server gives their memory back.
    idleTimeout: 2000,
    recordTiming: false,
    resourceLimits: {
      // Reading makes many short-lived syntax trees; with room for them, it collects less often.
      maxYoungGenerationSizeMb: 96,
      // From 2 GB up, V8 lets garbage grow to four times the live heap; below, to twice.
      maxOldGenerationSizeMb: 2000,
    },
  });
}

let pool: Promise<Piscina<Job, Outcome>> | undefined;

export async function runInWorker<K extends JobKind>(
  job: Job<K>,
  label: string,
): Promise<JobResult<K>> {
  const outcome = await (await (pool ??= startPool())).run(job).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    return {
      refusal: `${label} needs more memory than it is allowed. NODE_OPTIONS=--max-old-space-size=4096 gives it more.`,
    };
  });
  if ("refusal" in outcome) throw new InputError(outcome.refusal);
  return outcome.result as JobResult<K>;
}

/** Downloads here, so that the workers only parse and need no registry of their own. */
export async function readInWorker<K extends "version" | "shape">(
  kind: K,
  input: Input,
  settings: Settings,
): Promise<JobResult<K>> {
  const content: Content =
    input.content.kind === "release"
      ? { kind: "tarball", bytes: await loadTarball(input.content.release) }
      : input.content;
  const job = { kind, argument: { input: { ...input, content }, settings } } as Job<K>;
  const run = (): Promise<JobResult<K>> => runInWorker(job, input.label);
  const isHeavy = content.kind === "tarball" && content.bytes.length > HEAVY_TARBALL_BYTES;
  return isHeavy ? oneAtATime(run) : run();
}
