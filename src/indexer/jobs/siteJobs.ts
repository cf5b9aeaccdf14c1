import { LRUCache } from "lru-cache";
import { digestOf } from "../../acquire/cache/digestOf";
import type { CacheKey } from "../../acquire/cache/entries";
import { shareDescriptions } from "../../format/descriptions";
import { decodePart } from "../../format/graph/graph";
import { holderUnpacker } from "../../format/graph/pack";
import type { ObjectId, UsageEntry } from "../../format/siteIndex";
import { writeUsage } from "../../format/usage";
import type { ExampleLine } from "../../model/exampleUsage";
import type { Package, PackageFrame } from "../../model/package";
import { getOrMake, groupBy } from "../../model/plainData";
import type { Named } from "../../model/types";
import { byId, compareText } from "../../model/words/text";
import { type Places, type ReadExample, tallyUsage } from "../../read/examples/tallyUsage";
import { allLifetimes } from "../../read/rules/lifetimeOf";
import { joinBodies, StoredPart } from "../StoredPart";
import { WantedNames } from "../WantedNames";
import { type BundleRef, objectGetter, readBundle, writeBundle } from "../bundles";
import { type StoredComparison, writeComparison } from "../objects/writeComparison";
import { writeHistory } from "../objects/writeHistory";
import type { PartSummary } from "../objects/writePart";
import type { VersionRecord } from "./versionJobs";

/** A job's result, with the bundle of the objects that it names. */
export type Bundled<Value> = ReturnType<typeof writeBundle<Value>>;

/** Some parts of a version. */
export interface PartsRef {
  frame: PackageFrame;
  keys: CacheKey[];
}

/** A run of comparisons meets the newest version's parts, and its neighbour's, again and again. */
const decodedParts = new LRUCache<CacheKey, Pick<Package, "members" | "types">>({ max: 4000 });

/** With a digest in place of each text, which is far quicker to load. */
export function loadWithoutDocs({ frame, keys }: PartsRef): Package {
  const unpacker = holderUnpacker(frame.name);
  const { members, types } = joinBodies(
    keys.map((key) =>
      getOrMake(decodedParts, key, () =>
        decodePart(readBundle<PartSummary>(key).value().graph, unpacker),
      ),
    ),
  );
  return { ...frame, members, types };
}

export function comparisonJob(
  [before, after]: [PartsRef, PartsRef],
  key: CacheKey,
): Bundled<ObjectId> {
  const { value, bundle } = writeBundle(key, (put) =>
    writeComparison(loadWithoutDocs(before), loadWithoutDocs(after), put),
  );
  return { value: value.file, bundle };
}

interface HistoryWork {
  packageName: string;
  /** The digest of its table of rules, so that a new table makes a new key. */
  table: string | undefined;
  versions: { version: string; comparison?: BundleRef }[];
}

export function historyJob(
  { packageName, versions }: HistoryWork,
  key: CacheKey,
): Bundled<ObjectId> {
  const successions = versions.map(({ version, comparison }) => ({
    version,
    comparison: comparison && readBundle<StoredComparison>(comparison.key).value(),
  }));
  const get = objectGetter(versions.flatMap(({ comparison }) => comparison ?? []));
  return writeBundle(key, (put) => writeHistory(successions, get, put, allLifetimes(packageName)));
}

/** Gives what takes the place of each version's `descriptionSearch`. */
export function descriptionsJob(
  versions: Pick<VersionRecord, "entry" | "linked">[],
  key: CacheKey,
): Bundled<ObjectId[]> {
  const files = versions.map(({ entry }) => entry.descriptionSearch);
  const get = objectGetter(versions.map(({ linked }) => linked));
  return writeBundle(key, (put) => shareDescriptions(files, get, put));
}

/** A program in some parts' examples. Other parts may have the same, which its digest shows. */
export type DigestedExample = Omit<ReadExample, "order"> & { digest: string };

/** Reads the examples of some of a version's parts. */
export async function examplesJob(
  { frame, keys }: PartsRef,
  all: readonly { key: CacheKey; members: Named[] }[],
): Promise<DigestedExample[]> {
  // The parser is heavy, and no other job needs it.
  const { programsOf, sightingsIn, usesReader } = await import("../../read/examples/readExamples");
  const usesIn = await usesReader(frame);
  const stored = new Map(keys.map((key) => [key, new StoredPart(key)]));
  const members = [...stored.values()].flatMap((part) => part.examples()).sort(byId);
  const programs = programsOf(members, frame).map(({ code, places }) => ({
    digest: digestOf(code),
    places,
    uses: usesIn(code),
  }));
  const called = new WantedNames(programs.flatMap(({ uses }) => uses.map(({ name }) => name)));
  const unpacker = holderUnpacker(frame.name);
  const bodies = all
    .filter((part) => part.members.some(called.has))
    .map(({ key }) => decodePart((stored.get(key) ?? new StoredPart(key)).summary.graph, unpacker));
  const sight = sightingsIn({ ...frame, ...joinBodies(bodies) });
  return programs.map(({ uses, ...program }) => ({ ...program, sightings: sight(uses) }));
}

/** Each distinct program once, in the order of its first place. */
function distinctExamples(examples: readonly DigestedExample[]): ReadExample[] {
  const byPlace = (a: ExampleLine, b: ExampleLine): number =>
    compareText(a.member, b.member) || a.example - b.example || a.line - b.line;
  return [...groupBy(examples, ({ digest }) => digest).values()]
    .map((alike) => ({
      places: alike.flatMap(({ places }) => places).sort(byPlace) as Places,
      sightings: alike[0].sightings,
    }))
    .sort((a, b) => byPlace(a.places[0], b.places[0]))
    .map((example, order) => ({ ...example, order }));
}

export function usageJob(
  version: string,
  examples: DigestedExample[],
  key: CacheKey,
): Bundled<UsageEntry> {
  return writeBundle(key, (put) =>
    writeUsage(version, tallyUsage(distinctExamples(examples)), put),
  );
}
