import { writeSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { InputError } from "../../model/InputError";
import type { ParserWatch } from "../../read/npm/sdkContext";
import { LostBundle } from "../bundles";
import { comparisonJob, descriptionsJob, historyJob, usageJob } from "./siteJobs";
import { linkJob, partsJob, type PartsRequest } from "./versionJobs";

// A worker is a process of its own, so that whatever ends it costs one job.

// A job lasts a few seconds and every core has one, so the optimising compiler's own thread only
// takes time from them. Making it later and less thorough saves a quarter. A V8 that lacks these
// flags ignores them, which it would not on the command line.
setFlagsFromString("--no-turbo-inlining");
setFlagsFromString("--interrupt-budget=600000");

/** Tells the pool which file the parser has, by a write that a crash cannot overtake. */
const watchParser: ParserWatch = (path) => void writeSync(1, `${JSON.stringify(path ?? "")}\n`);

const JOBS = {
  parts: (request: PartsRequest) => partsJob(request, watchParser),
  link: linkJob,
  comparison: comparisonJob,
  history: historyJob,
  descriptions: descriptionsJob,
  usage: usageJob,
};

export type Jobs = typeof JOBS;

export interface JobMessage {
  kind: keyof Jobs;
  parameters: unknown[];
}

/** An error loses its class between processes, so it travels as a value. */
export type Outcome =
  | { kind: "done"; result: unknown }
  | { kind: "refused"; message: string }
  | { kind: "lost bundle" }
  | { kind: "out of memory" }
  | { kind: "bug"; error: unknown };

const FAILED_ALLOCATION =
  /allocation failed|Invalid (?:string|array|typed array) length|Cannot create a string longer|maximum size exceeded|Cannot allocate/i;

async function run({ kind, parameters }: JobMessage): Promise<Outcome> {
  try {
    const job = JOBS[kind] as (...parameters: unknown[]) => unknown;
    return { kind: "done", result: await job(...parameters) };
  } catch (error) {
    if (error instanceof LostBundle) return { kind: "lost bundle" };
    if (error instanceof InputError) return { kind: "refused", message: error.message };
    return FAILED_ALLOCATION.test(String(error))
      ? { kind: "out of memory" }
      : { kind: "bug", error };
  }
}

process.on("message", (job: JobMessage) => {
  void run(job).then((outcome) => process.connected && process.send?.(outcome));
});
