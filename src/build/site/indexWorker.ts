import { InputError } from "../../model/InputError";
import { descriptionsJob, historyJob, shapeJob, versionJob } from "./indexJobs";

const JOBS = {
  version: versionJob,
  shape: shapeJob,
  history: historyJob,
  descriptions: descriptionsJob,
};

export type JobKind = keyof typeof JOBS;
export type JobResult<K extends JobKind> = Awaited<ReturnType<(typeof JOBS)[K]>>;

export interface Job<K extends JobKind = JobKind> {
  kind: K;
  argument: Parameters<(typeof JOBS)[K]>[0];
}

/** An error loses its class between threads, so bad input travels as a value. */
export type Outcome = { result: unknown } | { refusal: string };

export default async function runJob({ kind, argument }: Job): Promise<Outcome> {
  try {
    return { result: await JOBS[kind](argument as never) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}
