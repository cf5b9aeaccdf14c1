import { LRUCache } from "lru-cache";
import type { CacheKey } from "../../acquire/cache/entries";
import type { LoadedInput } from "../../acquire/openSource";
import type { VersionEntry } from "../../format/siteIndex";
import type { Package, PackageInfo } from "../../model/package";
import type { Settings } from "../../read/settings";
import { type BundleRef, readBundle, writeBundle } from "../bundles";
import { frameOf, linkParts } from "../objects/linkParts";
import type { PartSummary } from "../objects/writePart";
import { type Contents, OpenedSource } from "./OpenedSource";

/** Reads a whole version in this process. */
export async function versionJob(input: LoadedInput, settings: Settings): Promise<Contents> {
  const opened = await OpenedSource.open(input, settings);
  await opened.store();
  return opened.contents();
}

/** The files that speak of a whole version, which a site and search need. */
export interface VersionRecord extends Pick<Package, "warnings"> {
  info: PackageInfo;
  entry: VersionEntry;
  /** The members' files. */
  parts: BundleRef[];
  /** The files that `entry` names, and the modules'. */
  linked: BundleRef;
}

/** Neighbouring versions have most parts in common. This holds about one version of gcp. */
export const recentParts = new LRUCache<CacheKey, BundleRef & { summary: PartSummary }>({
  max: 2500,
  memoMethod(key) {
    const { value, objects } = readBundle<PartSummary>(key);
    return { key, objects: [...objects.keys()], summary: value() };
  },
});

export function linkJob(
  { info, keys, warnings }: Pick<Contents, "info" | "warnings"> & { keys: CacheKey[] },
  key: CacheKey,
): VersionRecord {
  const stored = keys.map((part) => recentParts.memo(part));
  const summaries = stored.map(({ summary }) => summary);
  const frame = frameOf(info, [...summaries, { warnings }]);
  const { value: entry, bundle: linked } = writeBundle(key, (put) =>
    linkParts(frame, summaries, put),
  );
  const parts = stored.map(({ key, objects }) => ({ key, objects }));
  return { info, entry, warnings: frame.warnings, parts, linked };
}
