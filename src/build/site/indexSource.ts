import { codeDigests } from "../../acquire/cache/codeDigests";
import { readJsonEntry, writeJsonEntry } from "../../acquire/cache/entries";
import { openSource } from "../../acquire/openSource";
import type { PinnedSource } from "../../acquire/source";
import type { Settings } from "../../read/settings";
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
