import semver from "semver";
import { entryAt } from "../../format/graph/textColumn";
import type { ObjectId, PackageEntry, VersionEntry } from "../../format/siteIndex";
import { InputError } from "../../model/InputError";
import { tableFile } from "../../read/rules/table/shippedFiles";
import type { Version } from "../Version";
import { objectGetter } from "../bundles";
import { comparisonRecord } from "../comparisons";
import { inLanes, sizeOf } from "../jobs/pool";
import type { Bundled } from "../jobs/siteJobs";
import type { VersionRecord } from "../jobs/versionJobs";
import { writeHistory } from "../objects/writeHistory";
import { derive, type Kept } from "../records";
import type { SiteObjects } from "./SiteObjects";

export interface SiteVersion {
  version: Version;
  record: Kept<VersionRecord>;
}

const versionOf = ({ record }: SiteVersion): string => record.result.entry.version;

/** Oldest first. */
function inOrder(versions: readonly SiteVersion[]): SiteVersion[] {
  const sorted = versions.toSorted((a, b) => semver.compareBuild(versionOf(a), versionOf(b)));
  sorted.forEach((own, at) => {
    const rival = sorted[at + 1];
    if (!rival || versionOf(rival) !== versionOf(own)) return;
    throw new InputError(
      `Two sources claim ${own.record.result.info.name} ${versionOf(own)}: ${own.version.label} and ${rival.version.label}. ` +
        "Leave one out, or give a file its own version with FILE#VERSION.",
    );
  });
  return sorted;
}

function packageEntry(
  records: readonly Kept<VersionRecord>[],
  entries: VersionEntry[],
  history: ObjectId,
): PackageEntry {
  const { name, displayName, description } = entryAt(records, records.length - 1).result.info;
  return { name, displayName, description, versions: entries.toReversed(), history };
}

/** The versions of a package that have arrived so far. A history with gaps would mislead, so it has none. */
export function listPackage(versions: readonly SiteVersion[], objects: SiteObjects): PackageEntry {
  const records = inOrder(versions).map(({ record }) => record);
  const history = writeHistory([], objectGetter([]), objects.put);
  return packageEntry(
    records,
    records.map(({ result }) => result.entry),
    history,
  );
}

/** For each version, its comparison with the next, and then with the newest where that is another. */
function compareVersions(
  versions: readonly Version[],
): Promise<{ to: string; kept: Kept<Bundled<ObjectId>> }[][]> {
  return inLanes(versions, async (before, at) => {
    const comparisons = [];
    for (const after of new Set([
      ...versions.slice(at + 1, at + 2),
      ...versions.slice(at + 1).slice(-1),
    ])) {
      comparisons.push({
        to: after.info.version,
        kept: await comparisonRecord(before, after),
      });
    }
    return comparisons;
  });
}

/** Versions repeat most descriptions, so the site holds shared files in place of their own. */
async function shareTexts(
  records: readonly Kept<VersionRecord>[],
  objects: SiteObjects,
  size: number,
): Promise<ObjectId[]> {
  const own = records.map(({ result }) => result.entry.descriptionSearch);
  if (records.length === 1) return own;
  const kept = await derive(
    { label: "Sharing descriptions", size },
    "descriptions",
    records.map(({ result: { entry, linked } }) => ({ entry, linked })),
    records,
  );
  const { value: shared, bundle } = kept.result;
  objects.add([bundle], kept);
  for (const id of own) if (!shared.includes(id)) objects.withhold(id);
  return shared;
}

/** Joins the versions of one package, with their stored comparisons and the history that those tell. */
export async function indexPackage(
  versions: readonly SiteVersion[],
  objects: SiteObjects,
): Promise<PackageEntry> {
  const ordered = inOrder(versions);
  const records = ordered.map(({ record }) => record);
  const size = sizeOf(ordered.flatMap(({ version }) => version.parts));
  const [comparisons, descriptions] = await Promise.all([
    compareVersions(ordered.map(({ version }) => version)),
    shareTexts(records, objects, size),
  ]);
  for (const { kept } of comparisons.flat()) objects.add([kept.result.bundle], kept);

  const consecutive = comparisons.flatMap(([next]) => next?.kept ?? []);
  const successions = records.map(({ result }, at) => ({
    version: result.entry.version,
    comparison: consecutive[at - 1]?.result.bundle,
  }));
  const packageName = entryAt(records, 0).result.info.name;
  const history = await derive(
    { label: "The history of a package", size: records.length > 1 ? size : 0 },
    "history",
    { packageName, table: tableFile(packageName)?.digest, versions: successions },
    consecutive,
  );
  objects.add([history.result.bundle], history);

  const entries = records.map(({ result: { entry } }, at): VersionEntry => ({
    ...entry,
    descriptionSearch: entryAt(descriptions, at),
    comparisons: entryAt(comparisons, at).map(({ to, kept }) => [to, kept.result.value]),
  }));
  return packageEntry(records, entries, history.result.value);
}
