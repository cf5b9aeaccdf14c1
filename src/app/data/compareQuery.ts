import { inLanguage } from "../../compare/inLanguage";
import type { ComparisonFile } from "../../format/comparisonFile";
import type { ObjectId, PackageEntry, VersionEntry } from "../../format/siteIndex";
import type { Comparison } from "../../model/changes/comparison";
import type { Stack } from "../../model/changes/stack";
import type { Language } from "../../model/language";
import { getOrMake } from "../../model/plainData";
import { fetchObject, fetchObjectText } from "./objects";
import { workerClient } from "./workerClient";
import type { Compare, GraphTexts } from "./workers/compare.worker";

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

const comparer = workerClient<Compare>(
  "The comparer",
  () => new Worker(new URL("./workers/compare.worker.ts", import.meta.url), { type: "module" }),
);

async function fetchGraph({ search, shape }: VersionEntry): Promise<GraphTexts> {
  const [outline, details] = await Promise.all([fetchObjectText(search), fetchObjectText(shape)]);
  return { search, shape, outline, details };
}

export function storedComparisonOf({ from, to }: VersionPair): ObjectId | undefined {
  return from.comparisons?.find(([version]) => version === to.version)?.[1];
}

async function loadComparison(
  pair: VersionPair,
  stack?: Stack,
  language?: Language,
): Promise<Comparison> {
  const stored = stack ? undefined : storedComparisonOf(pair);
  if (stored === undefined) {
    return comparer.call(async (compare) =>
      compare(
        ...(await Promise.all([fetchGraph(pair.from), fetchGraph(pair.to)])),
        stack,
        language,
      ),
    );
  }
  const [{ decodeComparison }, file] = await Promise.all([
    import("../../format/comparisonFile"),
    fetchObject<ComparisonFile>(stored),
  ]);
  return decodeComparison(file);
}

type Select = (comparison: Comparison) => Comparison;

/** One for each language, since a query runs `select` again whenever it is given a new function. */
const selectors = new Map<Language | undefined, Select>();

export function compareQuery(
  pair: VersionPair,
  language?: Language,
  loaded?: LoadedStack,
): { queryKey: readonly unknown[]; queryFn: () => Promise<Comparison>; select: Select } {
  // A stack is matched against one language's changes. A whole comparison serves them all.
  const ofStack = loaded && language;
  return {
    queryKey: ["compare", pair.from.manifest, pair.to.manifest, loaded?.id, ofStack],
    queryFn: () => loadComparison(pair, loaded?.stack, ofStack),
    select: getOrMake(selectors, language, () => (whole) => inLanguage(whole, language)),
  };
}
