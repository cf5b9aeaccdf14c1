import { wrap, type Remote } from "comlink";
import type { Comparison } from "../../compare/comparePackages";
import type { ObjectId, PackageEntry, VersionEntry } from "../../format/siteIndex";
import type { Stack } from "../../read/stacks/readStack";
import { fetchObjectText } from "./objects";
import type { Compare } from "./workers/compare.worker";

export interface VersionPair {
  pkg: PackageEntry;
  from: VersionEntry;
  to: VersionEntry;
}

/** A stack that was given in this tab. `id` stands for it in keys, which must not hold its values. */
export interface LoadedStack {
  id: number;
  label: string;
  stack: Stack;
}

let comparer: { compare: Remote<Compare>; failure: Promise<never> } | undefined;

function startComparer(): NonNullable<typeof comparer> {
  const worker = new Worker(new URL("./workers/compare.worker.ts", import.meta.url), { type: "module" });
  // A worker that fails to load never answers, so its calls must be ended from outside.
  const failure = new Promise<never>((_resolve, reject) => {
    worker.addEventListener("error", () => {
      comparer = undefined;
      reject(new Error("The comparer did not start."));
    });
  });
  failure.catch(() => undefined);
  return { compare: wrap<Compare>(worker), failure };
}

async function compareInWorker(from: ObjectId, to: ObjectId, stack?: Stack): Promise<Comparison> {
  const { compare, failure } = (comparer ??= startComparer());
  const [oldText, newText] = await Promise.all([fetchObjectText(from), fetchObjectText(to)]);
  return Promise.race([
    compare({ id: from, text: oldText }, { id: to, text: newText }, stack),
    failure,
  ]);
}

export function compareQuery(
  { from, to }: VersionPair,
  loaded?: LoadedStack,
): { queryKey: readonly unknown[]; queryFn: () => Promise<Comparison> } {
  return {
    queryKey: ["compare", from.shape, to.shape, loaded?.id],
    queryFn: () => compareInWorker(from.shape, to.shape, loaded?.stack),
  };
}
