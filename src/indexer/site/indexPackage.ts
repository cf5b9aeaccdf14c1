import semver from "semver";
import type { ObjectId, PackageEntry, VersionEntry } from "../../format/siteIndex";
import { InputError } from "../../model/InputError";
import { readJsonEntry, writeJsonEntry } from "../../sources/cache/cacheEntry";
import { codeDigests } from "../../sources/cache/codeDigests";
import type { IndexedHistory, IndexedVersion } from "./indexJobs";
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

async function indexHistory(
  name: string,
  entries: VersionEntry[],
  objects: SiteObjects,
): Promise<ObjectId> {
  const shapes = entries.map(({ version, shape }) => ({ version, shape }));
  const make = async (): Promise<IndexedHistory> => {
    // Reading repairs a damaged shape, which the worker could not do.
    for (const { shape } of shapes) await objects.read(shape);
    return runInWorker({ kind: "history", argument: shapes }, `The history of ${name}`);
  };
  const key = ["history", codeDigests.indexer, shapes];
  let indexed = await readJsonEntry<IndexedHistory>("records", key);
  if (!indexed) {
    indexed = await make();
    await writeJsonEntry("records", key, indexed);
  }
  objects.add(indexed.objects, make);
  return indexed.history;
}

/** Joins the versions of one package, and adds the history that runs through them. */
export async function indexPackage(
  name: string,
  versions: readonly LabelledVersion[],
  objects: SiteObjects,
): Promise<PackageEntry> {
  const sorted = versions.toSorted((a, b) => semver.compareBuild(a.entry.version, b.entry.version));
  refuseRivals(name, sorted);
  const entries = sorted.map(({ entry }) => entry);
  const history = await indexHistory(name, entries, objects);
  return { name, ...sorted.at(-1)?.info, versions: entries.toReversed(), history };
}
