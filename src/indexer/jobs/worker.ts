import { InputError } from "../../model/InputError";
import { READERS } from "../../read/readers";
import { LostBundle } from "../bundles";
import { doJob, type JobMessage } from "./jobs";
import { tuneForShortWork } from "./tuneForShortWork";

// A worker is a process of its own, so that whatever ends it costs one job.

tuneForShortWork();

/** An error loses its class between processes, so it travels as a value. */
export type Outcome =
  | { kind: "done"; result: unknown }
  | { kind: "refused"; message: string }
  | { kind: "lost bundle" }
  | { kind: "out of memory" }
  | { kind: "bug"; error: unknown };

const FAILED_ALLOCATION =
  /allocation failed|Invalid (?:string|array|typed array) length|Cannot create a string longer|maximum size exceeded|Cannot allocate/i;

async function run(job: JobMessage): Promise<Outcome> {
  try {
    return { kind: "done", result: await doJob(job) };
  } catch (error) {
    if (error instanceof LostBundle) return { kind: "lost bundle" };
    if (error instanceof InputError) return { kind: "refused", message: error.message };
    return FAILED_ALLOCATION.test(String(error))
      ? { kind: "out of memory" }
      : { kind: "bug", error };
  }
}

// Most jobs need it, and a worker that was started ahead has the time.
void READERS.npm.load();

process.on("message", (job: JobMessage) => {
  void run(job).then((outcome) => process.connected && process.send?.(outcome));
});
