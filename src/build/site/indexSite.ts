import pLimit from "p-limit";
import type { CatalogEntry } from "../../acquire/catalog";
import { pinSource, sourceLabel, type PinnedSource } from "../../acquire/source";
import { FORMAT_VERSION, type SiteIndex } from "../../format/siteIndex";
import { InputError } from "../../model/InputError";
import { loadSettings, type Settings } from "../../read/settings";
import { indexPackage, type LabelledVersion } from "./indexPackage";
import { indexSource, reindexSource, type SourceResult } from "./indexSource";
import { WORKER_COUNT } from "./runInWorker";
import { SiteObjects } from "./SiteObjects";

export interface Site {
  index: SiteIndex;
  objects: SiteObjects;
}

export interface SiteProgress {
  planned(total: number): void;
  started(label: string): void;
  indexed(label: string, result: SourceResult): void;
  /** A source could not be had. The others go on, unless this throws. */
  failed(label: string, error: InputError): void;
}

interface Task {
  source: PinnedSource;
  settings: Settings;
}

/** Reports bad input, and gives an empty list in place of the result. */
function skipping(label: string, progress: SiteProgress): (error: unknown) => [] {
  return (error) => {
    if (!(error instanceof InputError)) throw error;
    progress.failed(label, error);
    return [];
  };
}

async function planTasks(
  catalog: readonly CatalogEntry[],
  progress: SiteProgress,
): Promise<Task[]> {
  const planned = catalog.flatMap((entry) => {
    let loading: Promise<Settings> | undefined;
    return entry.sources.map((source) =>
      Promise.all([pinSource(source), (loading ??= loadSettings(entry.settings))]).then(
        ([pinned, settings]) => pinned.map((one) => ({ source: one, settings })),
        skipping(sourceLabel(source), progress),
      ),
    );
  });
  // Ranges may overlap, and a source named twice is no rival of itself.
  const tasks = (await Promise.all(planned)).flat();
  return [...new Map(tasks.map((task) => [JSON.stringify(task.source), task])).values()];
}

/** Indexes every source into the cache, doing only what no earlier run has done. */
export async function indexSite(
  catalog: readonly CatalogEntry[],
  progress: SiteProgress,
): Promise<Site> {
  const tasks = await planTasks(catalog, progress);
  progress.planned(tasks.length);

  const objects = new SiteObjects();
  const runTask = async ({ source, settings }: Task): Promise<LabelledVersion[]> => {
    const label = sourceLabel(source);
    progress.started(label);
    return indexSource(source, settings).then(
      (result) => {
        objects.add(result.objects, () => reindexSource(source, settings));
        progress.indexed(label, result);
        return [{ label, info: result.info, entry: result.entry }];
      },
      skipping(label, progress),
    );
  };
  // A few more than there are workers, so that downloads run ahead of them. Versions grow, and
  // starting with the last keeps one worker from finishing a large one alone.
  const limit = pLimit(WORKER_COUNT + 2);
  const versions = (await Promise.all(tasks.toReversed().map((task) => limit(runTask, task))))
    .flat()
    .reverse();

  const names = [...new Set(versions.map(({ info }) => info.name))];
  const packages = await Promise.all(
    names.map((name) =>
      indexPackage(
        name,
        versions.filter(({ info }) => info.name === name),
        objects,
      ),
    ),
  );
  return { index: { format: FORMAT_VERSION, packages }, objects };
}
