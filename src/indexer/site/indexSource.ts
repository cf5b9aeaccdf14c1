import type { Settings } from "../../sources/applySettings";
import { readJsonEntry, writeJsonEntry } from "../../sources/cache/cacheEntry";
import { codeDigests } from "../../sources/cache/codeDigests";
import { openSource } from "../../sources/openSource";
import type { PinnedSource } from "../../sources/pinSource";
import type { IndexedVersion } from "./indexJobs";
import { readInWorker } from "./runInWorker";

export interface SourceResult extends IndexedVersion {
  wasCached: boolean;
}

/** Puts one version's files into the object store, unless an earlier run did. */
export async function indexSource(source: PinnedSource, settings: Settings): Promise<SourceResult> {
  const input = await openSource(source);
  const key = ["version", codeDigests.indexer, input.key, input.version, settings];
  const cached = await readJsonEntry<IndexedVersion>("records", key);
  if (cached) return { ...cached, wasCached: true };
  const indexed = await readInWorker("version", input, settings);
  await writeJsonEntry("records", key, indexed);
  return { ...indexed, wasCached: false };
}

/** Stores the files again, whatever the cache's records say. */
export async function reindexSource(source: PinnedSource, settings: Settings): Promise<void> {
  await readInWorker("version", await openSource(source), settings);
}
