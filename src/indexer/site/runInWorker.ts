import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import { InputError } from "../../model/InputError";
import type { IndexedHistory, IndexedVersion } from "./indexJobs";
import type { Job, Outcome } from "./indexWorker";

/** Each holds a whole version in memory, which is why there are never many. */
export const WORKER_COUNT = Math.min(availableParallelism(), 4);

interface Results {
  version: IndexedVersion;
  shape: string;
  history: IndexedHistory;
}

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
  });
}

let pool: Promise<Piscina<Job, Outcome>> | undefined;

export async function runInWorker<J extends Job>(
  job: J,
  label: string,
): Promise<Results[J["kind"]]> {
  const outcome = await (await (pool ??= startPool())).run(job).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    return { refusal: `${label} needs more memory than Node is allowed to use.` };
  });
  if ("refusal" in outcome) throw new InputError(outcome.refusal);
  return outcome.result as Results[J["kind"]];
}
