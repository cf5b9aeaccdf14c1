import { LRUCache } from "lru-cache";
import type { CacheKey } from "../../acquire/cache/entries";
import { shareDescriptions } from "../../format/descriptions";
import { decodePart } from "../../format/graph/graph";
import { holderUnpacker } from "../../format/graph/pack";
import type { ObjectId, UsageEntry } from "../../format/siteIndex";
import { writeUsage } from "../../format/usage";
import type { Package, PackageFrame } from "../../model/package";
import { getOrMake } from "../../model/plainData";
import { byId } from "../../model/words/text";
import { type ReadExample, tallyUsage } from "../../read/examples/tallyUsage";
import { allLifetimes } from "../../read/rules/lifetimeOf";
import { joinBodies, StoredPart } from "../StoredPart";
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

/** Reads one of several equal shares of a version's examples. */
export async function examplesJob(
  { frame, keys }: PartsRef,
  [own, shares]: [own: number, of: number],
): Promise<ReadExample[]> {
  // The parser is heavy, and no other job needs it.
  const { programsOf, sightingsIn, usesReader } = await import("../../read/examples/readExamples");
  const usesIn = await usesReader(frame);
  const unpacker = holderUnpacker(frame.name);
  const parts = keys.map((key) => {
    const part = new StoredPart(key);
    return { examples: part.examples(), ...decodePart(part.summary.graph, unpacker) };
  });
  const sight = sightingsIn({ ...frame, ...joinBodies(parts) });
  return programsOf(parts.flatMap(({ examples }) => examples).sort(byId), frame).flatMap(
    ({ code, places }, order) =>
      order % shares === own ? { order, places, sightings: sight(usesIn(code)) } : [],
  );
}

export function usageJob(
  version: string,
  examples: ReadExample[],
  key: CacheKey,
): Bundled<UsageEntry> {
  return writeBundle(key, (put) => writeUsage(version, tallyUsage(examples), put));
}
