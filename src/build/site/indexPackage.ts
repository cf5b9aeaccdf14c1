import semver from "semver";
import { codeDigests } from "../../acquire/cache/codeDigests";
import { readJsonEntry, writeJsonEntry } from "../../acquire/cache/entries";
import type { ObjectId, PackageEntry, VersionEntry } from "../../format/siteIndex";
import { InputError } from "../../model/InputError";
import type { IndexedVersion } from "./indexJobs";
import type { Job, JobResult } from "./indexWorker";
import { runInWorker } from "./runInWorker";
import type { SiteObjects } from "./SiteObjects";

export interface LabelledVersion extends Pick<IndexedVersion, "info" | "entry"> {
  label: string;
}

function refuseRivals(name: string, sorted: readonly LabelledVersion[]): void {
  sorted.forEach(({ label, entry }, at) => {
    const rival = sorted[at + 1];
    if (rival?.entry.version !== entry.version) return;
    throw new InputError(
      `Two sources claim ${name} ${entry.version}: ${label} and ${rival.label}. ` +
        "Leave one out, or give a file its own version with FILE#VERSION.",
    );
  });
}

/** Runs a job that makes objects from other objects, unless an earlier run did. */
async function derive<K extends "history" | "descriptions">(
  job: Job<K>,
  sources: readonly ObjectId[],
  objects: SiteObjects,
): Promise<JobResult<K>> {
  const make = async (): Promise<JobResult<K>> => {
    // Reading repairs a damaged object, which the worker could not do.
    for (const id of sources) await objects.read(id);
    return runInWorker(job, `The ${job.kind} of a package`);
  };
  const key = [job, codeDigests.indexer];
  let result = await readJsonEntry<JobResult<K>>("records", key);
  if (!result) {
    result = await make();
    await writeJsonEntry("records", key, result);
  }
  objects.add(result.objects, make);
  return result;
}

/** Versions repeat most descriptions, so the site holds shared files in place of their own. */
async function withSharedDescriptions(
  entries: VersionEntry[],
  objects: SiteObjects,
): Promise<VersionEntry[]> {
  if (entries.length === 1) return entries;
  const own = entries.map(({ descriptionSearch }) => descriptionSearch);
  const shared = (await derive({ kind: "descriptions", argument: own }, own, objects))
    .descriptionSearches;
  for (const id of own) if (!shared.includes(id)) objects.withhold(id);
  return entries.map((entry, at) => ({
    ...entry,
    descriptionSearch: shared[at] ?? entry.descriptionSearch,
  }));
}

/** Joins the versions of one package, and adds the history that runs through them. */
export async function indexPackage(
  name: string,
  versions: readonly LabelledVersion[],
  objects: SiteObjects,
): Promise<PackageEntry> {
  const sorted = versions.toSorted((a, b) => semver.compareBuild(a.entry.version, b.entry.version));
  refuseRivals(name, sorted);
  const own = sorted.map(({ entry }) => entry);
  const shapes = own.map(({ version, shape }) => ({ version, shape }));
  const [{ history }, entries] = await Promise.all([
    derive(
      { kind: "history", argument: shapes },
      own.map(({ shape }) => shape),
      objects,
    ),
    withSharedDescriptions(own, objects),
  ]);
  return { name, ...sorted.at(-1)?.info, versions: entries.toReversed(), history };
}
