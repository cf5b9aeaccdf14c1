import { basename, dirname, join, resolve } from "node:path";
import {
  filesIn,
  foldersUpFrom,
  type FoundFile,
  nearestFiles,
  oncePerFile,
  parsed,
  type ProjectFiles,
} from "../../../acquire/files/projectFiles";
import { pypiName } from "../../../acquire/packageNames";
import { npmVersion } from "../../../acquire/pypi/pythonVersions";
import { dig, entriesAt, textAt } from "../../../model/plainData";
import type { ProgramPlace } from "../../ecosystems";
import {
  importRoots,
  isPythonSdk,
  type Manifest,
  readManifest,
  type Requirement,
  tomlOf,
  workspaceMembers,
} from "./pythonManifests";

export interface LockedPackage extends Requirement {
  dependencies: string[];
}

/** A manifest, with the lock file that is installed from in its place. */
export interface Toolchain {
  manifest: FoundFile;
  lock?: FoundFile;
}

/** The packages that would be installed for a program. */
export interface PythonEnvironment extends Partial<Toolchain> {
  /** The manifest's own requirements, and then those of each folder that it installs. */
  declared: Manifest[];
  /** The other ways of installing that the manifest's folder has. */
  unused: Toolchain[];
  /** The folders of the repository that are installed, the manifest's own included. */
  folders: string[];
  /** The generated SDKs among the packages in those folders. */
  sdks: string[];
}

/**
 * In the order in which Pulumi chooses. It does not know those after pip, but runs in the
 * environments that they install.
 */
const TOOLCHAINS = [
  { name: "uv", manifest: "pyproject.toml", lock: "uv.lock" },
  { name: "poetry", manifest: "pyproject.toml", lock: "poetry.lock" },
  { name: "pip", manifest: "requirements.txt", lock: "pylock.toml", mayLackLock: true },
  { manifest: "pyproject.toml", lock: "pdm.lock" },
  { manifest: "Pipfile", lock: "Pipfile.lock", mayLackLock: true },
  { manifest: "pyproject.toml", lock: "pylock.toml", mayLackLock: true },
  { manifest: "setup.cfg", lock: "pylock.toml", mayLackLock: true },
  { manifest: "setup.py", lock: "pylock.toml", mayLackLock: true },
  { manifest: "pylock.toml", lock: "pylock.toml" },
];

export const lockedPackages = oncePerFile((file): LockedPackage[] => {
  const { path } = file;
  const data = basename(path) === "Pipfile.lock" ? parsed(file, JSON.parse) : tomlOf(file).data;
  const entries = ["package", "packages", "default", "develop"].flatMap((key) =>
    entriesAt(data, key),
  );
  return entries.map(([key, entry]) => {
    const folder =
      textAt(entry, "source", "editable") ??
      textAt(entry, "source", "virtual") ??
      textAt(entry, "source", "directory") ??
      textAt(entry, "directory", "path") ??
      textAt(entry, "path") ??
      (dig(entry, "source", "type") === "directory" ? textAt(entry, "source", "url") : undefined);
    const needs = dig(entry, "dependencies");
    const names = Array.isArray(needs)
      ? needs.map((one) => textAt(one, "name") ?? /^[\w.-]*/.exec(String(one))?.[0] ?? "")
      : entriesAt(needs).map(([name]) => name);
    return {
      name: pypiName(textAt(entry, "name") ?? key),
      range: npmVersion(textAt(entry, "version")?.replace(/^=+/, "") ?? ""),
      path,
      dependencies: names.map(pypiName),
      folder: folder && resolve(dirname(path), folder),
    };
  });
});

/** The ways in which a folder's requirements can be installed, with the one that counts first. */
function toolchainsIn(folder: string, files: ProjectFiles, chosen?: string): Toolchain[] {
  const rows = TOOLCHAINS.toSorted(
    (a, b) => Number(b.name === (chosen ?? "")) - Number(a.name === (chosen ?? "")),
  );
  return rows.flatMap(({ name, manifest: manifestName, lock: lockName, mayLackLock }) => {
    const manifest = files.read(join(folder, manifestName));
    if (!manifest) return [];
    // The members of a uv workspace share the lock file of its root.
    const [lock] = (name === "uv" ? nearestFiles : filesIn)(files, folder, [lockName]);
    const isShared = lock && dirname(lock.path) !== folder;
    if (isShared && !lockedPackages(lock).some((one) => one.folder === folder)) {
      const [root] = filesIn(files, dirname(lock.path), [manifestName]);
      if (!root || !workspaceMembers(root, files).includes(folder))
        return name === chosen ? { manifest } : [];
    }
    return lock || mayLackLock || (name && name === chosen) ? { manifest, lock } : [];
  });
}

function environmentOf({ manifest, lock }: Toolchain, files: ProjectFiles): PythonEnvironment {
  const own = readManifest(manifest, files);
  const declared = [own];
  const folders = new Set([dirname(manifest.path)]);
  const sdks: string[] = [];
  const [root] = lock ? filesIn(files, dirname(lock.path), ["pyproject.toml"]) : [];
  const pending = new Set([
    ...own.installs.map(({ folder }) => folder),
    ...(lock ? lockedPackages(lock).flatMap(({ folder }) => folder ?? []) : []),
    ...[root, manifest].flatMap((file) =>
      file?.path.endsWith(".toml") ? workspaceMembers(file, files) : [],
    ),
  ]);
  // uv takes overrides from the root of a workspace alone.
  if (root && root !== manifest && lock?.path.endsWith("uv.lock")) {
    const { overrides, constraints } = readManifest(root, files);
    declared[0] = { ...own, overrides, constraints: [...own.constraints, ...constraints] };
  }
  for (const folder of pending) {
    const packages = [folder, ...importRoots(folder, files)]
      .flatMap((each) => files.list(each).map((name) => join(each, name)))
      .filter((path) => /^\w+_\w+$/.test(basename(path)) && isPythonSdk(files, path));
    sdks.push(...new Set(packages));
    if (packages.length > 0) continue;
    folders.add(folder);
    const names = ["pyproject.toml", "setup.cfg", "setup.py"];
    const setup = files.read(join(folder, "setup.py"))?.text;
    if (setup?.includes("requirements.txt")) names.push("requirements.txt");
    for (const file of filesIn(files, folder, names).filter((each) => each !== manifest)) {
      const inner = readManifest(file, files);
      declared.push(inner);
      for (const install of inner.installs) pending.add(install.folder);
    }
  }
  return { manifest, lock, declared, unused: [], folders: [...folders], sdks };
}

function hasPulumi({ declared, lock, sdks }: PythonEnvironment): boolean {
  const packages = [
    ...declared.flatMap(({ asked }) => asked),
    ...(lock ? lockedPackages(lock) : []),
  ];
  return sdks.length > 0 || packages.some(({ name }) => name.includes("pulumi"));
}

/**
 * The nearest manifest that installs anything of Pulumi's, or else the nearest. One that does not
 * is mostly a linter's settings, or belongs to an application beside the program.
 */
export function pythonEnvironment(files: ProjectFiles, place: ProgramPlace): PythonEnvironment {
  const chosen = textAt(place.settings, "runtime", "options", "toolchain");
  let nearest: PythonEnvironment | undefined;
  for (const folder of new Set([
    ...foldersUpFrom(place.programFolder),
    ...foldersUpFrom(place.dir),
  ])) {
    const toolchains = toolchainsIn(folder, files, chosen);
    for (const toolchain of toolchains) {
      const environment = environmentOf(toolchain, files);
      if (hasPulumi(environment))
        return { ...environment, unused: toolchains.filter((other) => other !== toolchain) };
      nearest ??= environment;
    }
  }
  return nearest ?? { declared: [], unused: [], folders: [], sdks: [] };
}
