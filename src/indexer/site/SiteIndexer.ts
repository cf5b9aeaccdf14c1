import { basename } from "node:path";
import semver from "semver";
import type { CatalogEntry } from "../../acquire/catalog";
import { npmNameOfPython, packageNameOf } from "../../acquire/packageNames";
import type { Published } from "../../acquire/registry/registry";
import {
  type PinnedSource,
  pinNewest,
  pinSource,
  type Source,
  sourceLabel,
} from "../../acquire/source";
import {
  FORMAT_VERSION,
  type PackageEntry,
  type PendingSource,
  type SiteIndex,
} from "../../format/siteIndex";
import { InputError } from "../../model/InputError";
import type { PackageInfo } from "../../model/package";
import { getOrMake, groupBy } from "../../model/plainData";
import { loadSettings, type Settings } from "../../read/settings";
import { Version } from "../Version";
import { inLanes } from "../jobs/pool";
import type { VersionRecord } from "../jobs/versionJobs";
import type { Kept } from "../records";
import { SiteObjects } from "./SiteObjects";
import { indexPackage, listPackage, type SiteVersion } from "./indexPackage";
import { SiteUsage } from "./siteUsage";

export interface Site {
  index: SiteIndex;
  objects: SiteObjects;
}

export interface SiteProgress {
  /** So many more versions are to be indexed. */
  planned(count: number): void;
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

const keyOf = ({ source }: Task): string => JSON.stringify(source);

/** A provider's source describes one version, which is taken to be its entry's newest. */
const forOthers = ({ provider, ...settings }: Settings): Settings => settings;

/** The versions of each entry. */
function planTasks(catalog: readonly CatalogEntry[], progress: SiteProgress): Promise<Task[][]> {
  const planEntry = async (entry: CatalogEntry): Promise<Task[]> => {
    let loading: Promise<Settings> | undefined;
    const planned = entry.sources.map((source) =>
      Promise.all([pinSource(source), (loading ??= loadSettings(entry.settings))]).then(
        ([pinned, settings]) => pinned.map((one) => ({ source: one, settings })),
        skipping(sourceLabel(source), progress),
      ),
    );
    const tasks = (await Promise.all(planned)).flat();
    const newest = newestOf(tasks);
    return tasks.map((task) =>
      task === newest ? task : { ...task, settings: forOthers(task.settings) },
    );
  };
  return Promise.all(catalog.map(planEntry));
}

/** The newest version of the first package, or the last of some files. */
function newestOf(tasks: readonly Task[]): Task | undefined {
  const [{ source: first } = {}] = tasks;
  if (first?.kind !== "release") return tasks.findLast(({ source }) => source.kind !== "release");
  const versionOf = ({ source }: Task): string =>
    source.kind === "release" &&
    packageNameOf(source.release.name) === packageNameOf(first.release.name)
      ? source.release.version
      : "0.0.0-0";
  return tasks.toSorted((a, b) => semver.compare(versionOf(a), versionOf(b))).at(-1);
}

function pendingOf({ source }: Pick<Task, "source">): PendingSource {
  const label = sourceLabel(source);
  if (source.kind !== "release") return { label: basename(label) };
  return {
    label,
    name: packageNameOf(source.release.name),
    version: source.release.version,
  };
}

/** Versions are only ever added, so their number tells one state of a package from another. */
const editionOf = (name: string, versions: readonly SiteVersion[]): string =>
  `${versions.length} ${name}`;

/** Where a version can be found on the site. */
export type Arrival = Pick<PackageInfo, "name" | "version">;

/** Indexes sources into the cache, doing only what no earlier run has done. A site may keep growing. */
export class SiteIndexer {
  private readonly objects = new SiteObjects();
  private readonly usage = new SiteUsage(this.objects, () => this.onChange?.());
  /** In the order in which they were asked for. `version` is set once it has arrived. */
  private readonly tasks = new Map<string, Task & { version?: SiteVersion }>();
  /** By `editionOf`: packages whose history is made. */
  private readonly linked = new Map<string, PackageEntry>();
  private readonly asked = new Map<string, Promise<Arrival>>();
  private underway = 0;

  /** `onChange` is told whenever `site` would give something new. */
  constructor(
    private readonly progress: SiteProgress,
    private readonly onChange?: () => void,
  ) {}

  private packages(): Map<string, SiteVersion[]> {
    const arrived = [...this.tasks.values()].flatMap(({ version }) => version ?? []);
    return groupBy(arrived, ({ record }) => record.result.info.name);
  }

  get isEmpty(): boolean {
    return this.packages().size === 0;
  }

  get site(): Site {
    const packages = [...this.packages()].map(([name, versions]) =>
      this.usage.addTo(
        this.linked.get(editionOf(name, versions)) ?? listPackage(versions, this.objects),
      ),
    );
    const awaited = [...this.tasks.values()].filter(({ version }) => !version);
    const pending = this.underway > 0 ? awaited.map(pendingOf) : undefined;
    return { index: { format: FORMAT_VERSION, packages, pending }, objects: this.objects };
  }

  /** The task that brought a package from a registry, if one did. */
  private releaseTaskOf(name: string): { release: Published; settings: Settings } | undefined {
    for (const { source, settings, version } of this.tasks.values()) {
      const isOwn = version?.record.result.info.name === name;
      if (isOwn && source.kind === "release") return { release: source.release, settings };
    }
    return undefined;
  }

  /** How a SOURCE names a package of the site, if a registry has it. */
  registryNameOf(name: string): string | undefined {
    const { release } = this.releaseTaskOf(name) ?? {};
    if (!release) return undefined;
    const npmName = release.pypi ? npmNameOfPython(release.name) : release.name;
    return npmName === undefined ? `pypi:${release.name}` : `npm:${npmName}`;
  }

  private enlist(tasks: readonly Task[]): Task[] {
    // Ranges may overlap, and a source named twice is no rival of itself.
    const fresh = tasks.filter(
      (task) => !this.tasks.has(keyOf(task)) && this.tasks.set(keyOf(task), task),
    );
    this.progress.planned(fresh.length);
    return fresh;
  }

  /** With `mayRepeat`, a version that another source has already given is passed over. */
  private async run(task: Task, { isAlone = false, mayRepeat = false }): Promise<Arrival> {
    const label = sourceLabel(task.source);
    this.progress.started(label);
    try {
      const version = await Version.open(
        task.source,
        task.settings,
        isAlone ? "much" : "one of many",
      );
      const record = await version.record();
      const { info, parts, linked } = record.result;
      const isRepeat = this.packages()
        .get(info.name)
        ?.some((other) => other.record.result.info.version === info.version);
      if (mayRepeat && isRepeat) this.tasks.delete(keyOf(task));
      else this.tasks.set(keyOf(task), { ...task, version: { version, record } });
      this.objects.add([...parts, linked], record);
      this.progress.indexed(label, record);
      return { name: info.name, version: info.version };
    } catch (error) {
      this.tasks.delete(keyOf(task));
      throw error;
    } finally {
      this.onChange?.();
    }
  }

  /** Does some indexing, and then makes the history and usage of each package that it has changed. */
  private async thenLink(work: () => Promise<unknown>): Promise<void> {
    this.underway++;
    try {
      await work();
      for (const [name, versions] of this.packages()) {
        const edition = editionOf(name, versions);
        if (this.linked.has(edition)) continue;
        const [entry] = await Promise.all([
          indexPackage(versions, this.objects),
          this.usage.read(versions),
        ]);
        this.linked.set(edition, entry);
      }
    } finally {
      this.underway--;
      this.onChange?.();
    }
  }

  /** Where someone is waiting, the first entry's newest version goes ahead of all others. */
  add(catalog: readonly CatalogEntry[]): Promise<void> {
    return this.thenLink(async () => {
      const planned = await planTasks(catalog, this.progress);
      const tasks = this.enlist(planned.flat());
      const run = (task: Task): Promise<unknown> =>
        this.run(task, { isAlone: task === first || tasks.length === 1 }).catch(
          skipping(sourceLabel(task.source), this.progress),
        );
      const first =
        this.onChange &&
        newestOf(
          (planned.find((own) => own.length > 0) ?? []).filter((task) => tasks.includes(task)),
        );
      if (first) await run(first);
      const opened = first && this.tasks.get(keyOf(first))?.version;
      await Promise.all([
        opened && this.usage.read([opened]),
        inLanes(
          tasks.filter((task) => task !== first),
          run,
        ),
      ]);
    });
  }

  /** Adds one release, and settles when it can be opened. Its history follows in the background. */
  async addRelease(wanted: Source): Promise<Arrival> {
    const source = await pinNewest(wanted);
    const sibling = this.releaseTaskOf(pendingOf({ source }).name ?? "");
    const task = { source, settings: forOthers(sibling?.settings ?? {}) };
    const known = this.tasks.get(keyOf(task))?.version?.record.result.info;
    if (known) return { name: known.name, version: known.version };
    return getOrMake(this.asked, keyOf(task), () => {
      this.enlist([task]);
      const arrival = this.run(task, { mayRepeat: true }).finally(() =>
        this.asked.delete(keyOf(task)),
      );
      this.thenLink(() => arrival.catch(skipping(sourceLabel(source), this.progress))).catch(
        (error: Error) => process.emitWarning(error.message, "FieldguideWarning"),
      );
      this.onChange?.();
      return arrival;
    });
  }
}
