import { LRUCache } from "lru-cache";
import type { CacheKey } from "../../acquire/cache/entries";
import { shareDescriptions } from "../../format/descriptions";
import type { ObjectId, UsageEntry } from "../../format/siteIndex";
import { writeUsage } from "../../format/usage";
import type { Package } from "../../model/package";
import { assemble, type VersionFiles } from "../assemble";
import {
  loadGraph,
  objectGetter,
  readBundle,
  writeBundle,
  type BundleRef,
  type LinkedVersion,
} from "../bundles";
import { writeComparison, type StoredComparison } from "../objects/writeComparison";
import { writeHistory } from "../objects/writeHistory";

/** A job's result, with the bundle of the objects that it names. */
export type Bundled<Value> = ReturnType<typeof writeBundle<Value>>;

/** A run of comparisons needs the newest version, and moves along the others two at a time. */
const decoded = new LRUCache<CacheKey, Package, LinkedVersion>({
  max: 3,
  memoMethod: (_key, _stale, { context }) => loadGraph(context),
});

export function comparisonJob(
  pair: [LinkedVersion, LinkedVersion],
  key: CacheKey,
): Bundled<ObjectId> {
  const [before, after] = pair.map((version) =>
    decoded.memo(version.linked.key, { context: version }),
  ) as [Package, Package];
  const { value, bundle } = writeBundle(key, (put) => writeComparison(before, after, put));
  return { value: value.file, bundle };
}

export function historyJob(
  versions: { version: string; comparison?: BundleRef }[],
  key: CacheKey,
): Bundled<ObjectId> {
  const successions = versions.map(({ version, comparison }) => ({
    version,
    comparison: comparison && readBundle<StoredComparison>(comparison.key).value(),
  }));
  const get = objectGetter(versions.flatMap(({ comparison }) => comparison ?? []));
  return writeBundle(key, (put) => writeHistory(successions, get, put));
}

/** Gives what takes the place of each version's `descriptionSearch`. */
export function descriptionsJob(versions: LinkedVersion[], key: CacheKey): Bundled<ObjectId[]> {
  const files = versions.map(({ entry }) => entry.descriptionSearch);
  const get = objectGetter(versions.map(({ linked }) => linked));
  return writeBundle(key, (put) => shareDescriptions(files, get, put));
}

export async function usageJob(files: VersionFiles, key: CacheKey): Promise<Bundled<UsageEntry>> {
  // The parser is heavy, and no other job needs it.
  const { collectUsage } = await import("../../read/examples/collectUsage");
  const usage = collectUsage(assemble(files));
  return writeBundle(key, (put) => writeUsage(files.entry.version, usage, put));
}
