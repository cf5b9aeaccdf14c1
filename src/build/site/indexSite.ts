import { basename } from "node:path";
import semver from "semver";
import type { CatalogEntry } from "../../acquire/catalog";
import { packageNameOf } from "../../acquire/packageNames";
import { pinSource, sourceLabel, type PinnedSource } from "../../acquire/source";
import {
  FORMAT_VERSION,
  type PackageEntry,
  type PendingSource,
  type SiteIndex,
} from "../../format/siteIndex";
import { InputError } from "../../model/InputError";
import { groupBy } from "../../model/plainData";
import { loadSettings, type Settings } from "../../read/settings";
import { inLanes } from "../jobs/pool";
import type { VersionRecord } from "../jobs/versionJobs";
import { versionRecord, type Kept } from "../records";
import { indexPackage, listPackage, type SiteVersion } from "./indexPackage";
import { SiteObjects } from "./SiteObjects";

export interface Site {
  index: SiteIndex;
  objects: SiteObjects;
}

export interface SiteProgress {
  planned(total: number): void;
  started(label: string): void;
  indexed(label: string, record: Kept<VersionRecord>): void;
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

/** What a visitor opens first: the newest version of the first package. Files count by their order. */
function firstToIndex(tasks: readonly Task[]): Task | undefined {
  const [{ source: first } = {}] = tasks;
  if (first?.kind !== "release") return tasks.findLast(({ source }) => source.kind !== "release");
  const versionOf = ({ source }: Task): string =>
    source.kind === "release" && source.release.name === first.release.name
      ? source.release.version
      : "0.0.0-0";
  return tasks.toSorted((a, b) => semver.compare(versionOf(a), versionOf(b))).at(-1);
}

function pendingOf({ source }: Task): PendingSource {
  const label = sourceLabel(source);
  if (source.kind !== "release") return { label: basename(label) };
  return {
    label,
    name: packageNameOf(source.release.name),
    version: source.release.version,
  };
}

/**
 * Indexes every source into the cache, doing only what no earlier run has done. `onArrival` is told
 * of each version, and can then ask for the site as it stands.
 */
export async function indexSite(
  catalog: readonly CatalogEntry[],
  progress: SiteProgress,
  onArrival?: (soFar: () => Site) => void,
): Promise<Site> {
  const tasks = await planTasks(catalog, progress);
  progress.planned(tasks.length);
  const objects = new SiteObjects();
  const arrived = new Map<Task, SiteVersion[]>();
  const packages = (): SiteVersion[][] => [
    ...groupBy(
      tasks.flatMap((task) => arrived.get(task) ?? []),
      ({ record }) => record.result.info.name,
    ).values(),
  ];

  function soFar(): Site {
    const pending = tasks.filter((task) => !arrived.has(task)).map(pendingOf);
    const listed = packages().map((versions) => listPackage(versions, objects));
    return { index: { format: FORMAT_VERSION, packages: listed, pending }, objects };
  }

  async function runTask(task: Task): Promise<void> {
    const label = sourceLabel(task.source);
    progress.started(label);
    const versions = await versionRecord(task.source, task.settings).then(
      (record) => {
        objects.add([...record.result.parts, record.result.linked], record);
        progress.indexed(label, record);
        return [{ label, record }];
      },
      skipping(label, progress),
    );
    arrived.set(task, versions);
    if (versions.length > 0) onArrival?.(soFar);
  }

  const first = onArrival && firstToIndex(tasks);
  if (first) await runTask(first);
  await inLanes(
    tasks.filter((task) => task !== first),
    runTask,
  );

  const entries: PackageEntry[] = [];
  for (const versions of packages()) entries.push(await indexPackage(versions, objects));
  return { index: { format: FORMAT_VERSION, packages: entries }, objects };
}
