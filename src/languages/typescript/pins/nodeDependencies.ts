import { basename, dirname } from "node:path";
import semver from "semver";
import {
  type FoundFile,
  nameFrom,
  nearestFiles,
  type ProjectFiles,
  unlessRefused,
} from "../../../acquire/files/projectFiles";
import { dig, entriesAt, textAt } from "../../../model/plainData";
import type { Dependency, ProgramPlace, StatedVersion } from "../../ecosystems";
import { LOCK_FILES, readLock } from "./nodeLocks";
import {
  installedFolder,
  isProviderName,
  isSdkManifest,
  localPackages,
  type Manifest,
  manifestIn,
  manifestsAbove,
  specsOf,
  workspaceFiles,
} from "./nodeManifests";

/** Where a version may be forced, and the package managers that heed each place. */
const OVERRIDES = [
  { keys: ["pnpm", "overrides"], managers: ["pnpm"] },
  { keys: ["overrides"], managers: ["npm", "bun"], file: "package.json" },
  { keys: ["overrides"], managers: ["pnpm"], file: "pnpm-workspace.yaml" },
  { keys: ["resolutions"], managers: ["yarn", "pnpm", "bun"] },
];

const managerOf = ({ path }: FoundFile): string | undefined =>
  LOCK_FILES.get(basename(path))?.manager;

/** The package manager that Pulumi would run, where anything says so, with its lock file and the others'. */
function packageManager(
  files: ProjectFiles,
  folder: string,
  settings: unknown,
): { manager?: string; lock?: FoundFile; unused: FoundFile[] } {
  const runtime = textAt(settings, "runtime") ?? textAt(settings, "runtime", "name");
  const option = textAt(settings, "runtime", "options", "packagemanager")?.replace(/^auto$/, "");
  const locks = nearestFiles(files, folder, [...LOCK_FILES.keys()]);
  const manager = option || (runtime === "bun" ? "bun" : locks[0] && managerOf(locks[0]));
  const names = [...LOCK_FILES].flatMap(([name, row]) => (row.manager === manager ? name : []));
  const [lock] = nearestFiles(files, folder, names);
  return { manager, lock, unused: locks.filter((other) => other !== lock) };
}

function fromCatalog(name: string, asked: StatedVersion, roots: Manifest[]): StatedVersion {
  const catalog = /^catalog:(.*)/.exec(asked.range)?.[1];
  if (catalog === undefined) return asked;
  const own = catalog.trim() || "default";
  for (const { data, path } of roots) {
    for (const holder of [data, dig(data, "workspaces")]) {
      const entry =
        dig(holder, "catalogs", own, name) ?? dig(holder, own === "default" ? "catalog" : "", name);
      if (typeof entry === "string" || typeof entry === "number")
        return { range: String(entry), path };
    }
  }
  return asked;
}

function overridden(
  name: string,
  asked: StatedVersion,
  roots: Manifest[],
  manager?: string,
): StatedVersion {
  const isAbout = (key: string): boolean => {
    const [, named, range] = /^(?:\*\*\/)?(.[^@]*)(?:@(?:npm:)?(.*))?$/.exec(key) ?? [];
    const isKnown = range && semver.validRange(range) && semver.validRange(asked.range);
    return named === name && (!isKnown || semver.intersects(range, asked.range));
  };
  for (const root of roots) {
    for (const { keys, managers, file } of OVERRIDES) {
      if ((manager && !managers.includes(manager)) || (file && file !== basename(root.path)))
        continue;
      const [, value] = entriesAt(root.data, ...keys).find(([key]) => isAbout(key)) ?? [];
      const spec = textAt(value) ?? textAt(value, ".");
      const range = spec?.startsWith("$") ? specsOf(root).get(spec.slice(1)) : spec;
      if (range !== undefined) return fromCatalog(name, { range, path: root.path }, roots);
    }
  }
  return asked;
}

/** A program's manifest, then those above it, then those of the repository's packages that it uses. */
function manifestsInReach(files: ProjectFiles, folder: string): Manifest[] {
  const above = manifestsAbove(files, folder);
  const reached = new Set(above);
  for (const manifest of reached) {
    const local = localPackages(files, manifest.folder);
    for (const name of specsOf(manifest).keys()) {
      const inner = local.has(name) ? manifestIn(files, local.get(name) ?? "") : undefined;
      if (inner && !isSdkManifest(inner)) reached.add(inner);
    }
  }
  return [...reached];
}

/** The providers that would be installed for a program, by the package manager that Pulumi would run. */
export function nodeDependencies(files: ProjectFiles, place: ProgramPlace): Dependency[] {
  const [nearest] = [place.programFolder, place.dir].flatMap((folder) =>
    manifestsAbove(files, folder),
  );
  if (!nearest) return [];
  const { manager, lock: lockFile, unused } = packageManager(files, nearest.folder, place.settings);
  const lock = lockFile && readLock(lockFile);
  const manifests = manifestsInReach(files, nearest.folder);
  const catalogs = workspaceFiles(files, nearest.folder);
  // Only the folder in which the package manager runs may force a version.
  const roots = catalogs.filter(({ folder }) => !lock || folder === dirname(lock.path));

  function dependencyOn(name: string, manifest: Manifest, spec?: string): Dependency[] {
    const asked = fromCatalog(
      name,
      { range: spec ?? "*", path: (spec === undefined ? lock : manifest)?.path ?? manifest.path },
      catalogs,
    );
    const forced = overridden(name, asked, roots, manager);
    const unpatched = /^patch:.+?@(?:npm%3A)?(.*?)#/.exec(forced.range)?.[1];
    const written = unpatched?.replace(/%[0-7][\da-f]/gi, decodeURIComponent) ?? forced.range;
    const [, npmName = name, range = written.replace(/^npm:/, "")] =
      /^npm:([@a-z][^@]*)@?(.*)$/.exec(written) ?? [];

    const local = localPackages(files, manifest.folder).get(name);
    const source = local ?? installedFolder(files, manifest.folder, name);
    const own = source === undefined ? undefined : unlessRefused(() => manifestIn(files, source));
    const isSdk = own !== undefined && isSdkManifest(own);
    if (!isSdk && (!isProviderName(npmName) || (local && own) || range.startsWith("workspace:")))
      return [];

    const versionIn = ({
      versionOf,
      path,
    }: ReturnType<typeof readLock>): StatedVersion | undefined => {
      const version = versionOf({
        name,
        specs: [spec ?? "", asked.range, forced.range],
        workspace: nameFrom(dirname(path), manifest.folder),
        workspaceName: textAt(manifest.data, "name"),
      });
      return version === undefined ? undefined : { range: version, path };
    };
    // Yarn files a version under the spec that asked for it, which a library's manifest may have.
    const versions =
      lock?.packages.flatMap((one) => (one.name === name && one.version) || []) ?? [];
    const newest = semver.maxSatisfying(versions, semver.validRange(range) ?? "*");
    const installed = local ? undefined : textAt(own?.data, "version");
    const isRelease = local || semver.validRange(range) || /^[\w.-]+$/.test(range);
    return [
      {
        npmName,
        importName: name,
        declared: { range, path: forced.path },
        locked:
          lock && (versionIn(lock) ?? (newest ? { range: newest, path: lock.path } : undefined)),
        installed: own && installed ? { range: installed, path: own.path } : undefined,
        others: unused.flatMap((other) => unlessRefused(() => versionIn(readLock(other))) ?? []),
        folder: local,
        isLibrary: own && !dig(own.data, "pulumi") && !npmName.startsWith("@pulumi/"),
        through:
          manifest === nearest && spec !== undefined
            ? undefined
            : (lock?.packages.flatMap((one) => (one.dependencies.includes(name) ? one.name : [])) ??
              []),
        problem: isRelease
          ? undefined
          : range.startsWith("catalog:")
            ? "No catalog gives its version."
            : "It is installed from git or a URL, so its version is not known.",
      },
    ];
  }

  const found = new Map<string, Dependency>();
  for (const manifest of manifests) {
    const isAbove =
      manifest !== nearest && !nameFrom(manifest.folder, nearest.folder).startsWith("..");
    for (const [name, spec] of specsOf(manifest)) {
      for (const dependency of dependencyOn(name, manifest, spec)) {
        const first = found.get(name);
        if (!first) found.set(name, dependency);
        else if (!isAbove) first.others?.push(dependency.locked ?? dependency.declared);
      }
    }
  }
  for (const { name } of lock?.packages ?? []) {
    if (found.has(name) || !isProviderName(name)) continue;
    for (const dependency of dependencyOn(name, nearest)) found.set(name, dependency);
  }
  return [...found.values()];
}
