import { getHeapStatistics } from "node:v8";
import { MB } from "../../../acquire/files/limits";
import { reportProgress } from "../../../acquire/progress";
import { InputError } from "../../../model/InputError";
import { plural } from "../../../model/words/text";
import type { GoSource } from "../go/GoModule";
import type { TerraformProvider } from "./declared";
import { readProvider } from "./readProvider";

/** The largest providers that are known take about a fifth of each. */
const BUDGET = { seconds: 120, bytes: 1536 * MB };

const MS_BETWEEN_CHECKS = 200;
/** A source that is read sooner needs no word of progress. */
const QUIET_MS = 2000;

/** Reads a provider, telling its progress. It is refused once it has used up its time or memory. */
export function readWithinBudget(
  sources: ReadonlyMap<string, GoSource>,
  label: string,
  { seconds, bytes } = BUDGET,
): TerraformProvider {
  const [start, startUsage] = [performance.now(), process.cpuUsage()];
  let nextCheck = start;
  function watch(): void {
    const now = performance.now();
    if (now < nextCheck) return;
    nextCheck = now + MS_BETWEEN_CHECKS;
    if (process.cpuUsage(startUsage).user > seconds * 1e6) {
      throw new InputError(`it was not done after ${plural(seconds, "second")} of processor time`);
    }
    const heap = getHeapStatistics();
    const allowed = Math.min(bytes, heap.heap_size_limit * 0.8);
    if (heap.used_heap_size > allowed) {
      throw new InputError(`it needed more than ${Math.round(allowed / MB)} MB of memory`);
    }
    if (now - start < QUIET_MS) return;
    const opened = [...sources.values()].filter(({ parsed }) => parsed.size > 0).length;
    reportProgress({
      task: `Reading the provider's source in ${label}`,
      detail: `${plural(opened, "file")} followed in ${Math.round((now - start) / 1000)} s`,
    });
  }

  try {
    return readProvider(sources, watch);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`Gave up reading the provider's source in ${label}: ${error.message}.`);
  } finally {
    reportProgress(undefined);
  }
}
