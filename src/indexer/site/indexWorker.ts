import { InputError } from "../../model/InputError";
import { historyJob, shapeJob, versionJob } from "./indexJobs";

export type Job =
  | { kind: "version"; argument: Parameters<typeof versionJob>[0] }
  | { kind: "shape"; argument: Parameters<typeof shapeJob>[0] }
  | { kind: "history"; argument: Parameters<typeof historyJob>[0] };

/** An error loses its class between threads, so bad input travels as a value. */
export type Outcome = { result: unknown } | { refusal: string };

export default async function runJob({ kind, argument }: Job): Promise<Outcome> {
  try {
    switch (kind) {
      case "version":
        return { result: await versionJob(argument) };
      case "shape":
        return { result: await shapeJob(argument) };
      case "history":
        return { result: historyJob(argument) };
    }
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}
