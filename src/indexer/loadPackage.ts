import type { PackageSettings } from "../acquire/catalog";
import { parseSource, pinNewest } from "../acquire/source";
import { decodeComparison } from "../format/comparisonFile";
import { usageLookup, type UsageOverview } from "../format/usage";
import type { Comparison } from "../model/changes/comparison";
import type { UsageLookup } from "../model/exampleUsage";
import type { Package } from "../model/package";
import { loadSettings } from "../read/settings";
import { assemble } from "./assemble";
import { loadGraph, objectGetter } from "./bundles";
import type { VersionRecord } from "./jobs/versionJobs";
import { comparisonRecord, versionRecord, withRepair, type Kept } from "./records";
import { usageRecord } from "./site/siteUsage";

/** The record of any SOURCE. Of a range, it takes the newest version. */
export async function loadRecord(
  source: string,
  settings: PackageSettings = {},
): Promise<Kept<VersionRecord>> {
  return versionRecord(await pinNewest(parseSource(source)), await loadSettings(settings));
}

/** A whole version, with its docs. */
export async function loadPackage(source: string, settings?: PackageSettings): Promise<Package> {
  return loadWithDocs(await loadRecord(source, settings));
}

export function loadWithDocs(record: Kept<VersionRecord>): Promise<Package> {
  return withRepair([record], () => assemble(record.result));
}

/** A whole version with a digest for each text, which is far quicker to load. */
export function loadWithoutDocs(
  record: Kept<VersionRecord>,
  { isLazy = false } = {},
): Promise<Package> {
  return withRepair([record], () => loadGraph(record.result, isLazy));
}

/** The comparison that a site would store, made only if no site or earlier command has. */
export async function loadComparison(
  before: Kept<VersionRecord>,
  after: Kept<VersionRecord>,
): Promise<Comparison> {
  const kept = await comparisonRecord(before, after);
  const { value, bundle } = kept.result;
  return withRepair([kept], () => decodeComparison(objectGetter([bundle])(value)));
}

/** What a version's examples set. They are read on first need, unless a site already has. */
export async function loadUsage(record: Kept<VersionRecord>): Promise<UsageLookup> {
  const kept = await usageRecord(record);
  const { value, bundle } = kept.result;
  return withRepair([kept], () => usageLookup(value, objectGetter([bundle])));
}

export async function loadUsageOverview(record: Kept<VersionRecord>): Promise<UsageOverview> {
  const kept = await usageRecord(record);
  const { value, bundle } = kept.result;
  return withRepair([kept], () => objectGetter([bundle])<UsageOverview>(value.overview));
}
