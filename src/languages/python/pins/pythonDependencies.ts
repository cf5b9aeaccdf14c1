import { basename, dirname, join, resolve } from "node:path";
import semver from "semver";
import { type ProjectFiles, unlessRefused } from "../../../acquire/files/projectFiles";
import { npmNameOfPython, pypiName } from "../../../acquire/packageNames";
import { npmVersion } from "../../../acquire/pypi/pythonVersions";
import { textAt } from "../../../model/plainData";
import type { Dependency, ProgramPlace, StatedVersion } from "../../ecosystems";
import { allOf } from "./npmRange";
import { lockedPackages, pythonEnvironment } from "./pythonEnvironment";
import {
  importRoots,
  isArchive,
  isPythonSdk,
  readManifest,
  type Requirement,
} from "./pythonManifests";

/** Pulumi's own libraries, which are named like providers. */
const LIBRARIES = new Set(["pulumi-policy", "pulumi-esc-sdk"]);

export function isPythonProviderName(name: string): boolean {
  return npmNameOfPython(name) !== undefined && !LIBRARIES.has(pypiName(name));
}

const importNameOf = (name: string): string => name.replaceAll("-", "_");

/** An installed package's folder of metadata is named for its version. */
function installedIn(environment: string, files: ProjectFiles): Requirement[] {
  const lib = join(environment, "lib");
  const folders = [
    ...files.list(lib).map((python) => join(lib, python, "site-packages")),
    join(environment, "Lib/site-packages"),
  ];
  return folders.flatMap((folder) =>
    files.list(folder).flatMap((entry) => {
      const [, name, version = ""] = /^(\w+)-(.+)\.dist-info$/.exec(entry) ?? [];
      return name === undefined
        ? []
        : { name: pypiName(name), range: npmVersion(version), path: join(folder, entry) };
    }),
  );
}

/** Combines several requirements on one package into one. */
function combined(mentions: readonly StatedVersion[]): StatedVersion | undefined {
  const exact = mentions.find(({ range }) => semver.valid(range));
  const first = mentions.find(({ range }) => range !== "*") ?? mentions[0];
  return (
    exact ?? (first && { ...first, range: allOf([...new Set(mentions.map(({ range }) => range))]) })
  );
}

/** The providers that would be installed for a program, by the toolchain that Pulumi would use. */
export function pythonDependencies(files: ProjectFiles, place: ProgramPlace): Dependency[] {
  const { manifest, lock, declared, unused, sdks, folders } = pythonEnvironment(files, place);
  const asked = declared.flatMap((each) => each.asked);
  const { asked: direct = [], constraints = [], overrides = [] } = declared[0] ?? {};
  const locked = lock ? lockedPackages(lock) : [];

  const chosen = textAt(place.settings, "runtime", "options", "virtualenv");
  const homes = new Set([
    place.dir,
    ...[manifest, lock].flatMap((file) => (file ? dirname(file.path) : [])),
  ]);
  const installed = [...homes]
    .flatMap((home) => (chosen ? [chosen] : [".venv", "venv"]).map((name) => resolve(home, name)))
    .flatMap((environment) => installedIn(environment, files));
  const elsewhere = unused.flatMap(
    (other) =>
      unlessRefused(() =>
        other.lock ? lockedPackages(other.lock) : readManifest(other.manifest, files).asked,
      ) ?? [],
  );

  const ownPackages = new Set(
    folders.flatMap((folder) => importRoots(folder, files)).flatMap((root) => files.list(root)),
  );
  const sdkFolders = new Map(sdks.map((folder) => [pypiName(basename(folder)), folder]));
  const names = [...asked, ...locked, ...installed, ...constraints].map(({ name }) => name);
  return [...new Set([...names, ...sdkFolders.keys()])].flatMap((name): Dependency[] => {
    // A provider of any other name is known by its generated files.
    const isSdk = (): boolean =>
      sdkFolders.has(name) ||
      installed.some(
        (one) =>
          one.name === name && isPythonSdk(files, join(dirname(one.path), importNameOf(name))),
      );
    const npmName = npmNameOfPython(name) ?? (isSdk() ? `pypi:${name}` : undefined);
    if (npmName === undefined || LIBRARIES.has(name)) return [];
    const about = <Item extends Requirement>(list: readonly Item[]): Item[] =>
      list.filter((one) => one.name === name);
    const mentions = about([...asked, ...constraints]);
    const local = [...mentions, ...about(locked)].find((one) => one.folder)?.folder;
    const folder = sdkFolders.get(name) ?? (local && isArchive(local) ? local : undefined);
    // A library of the repository's own may be named like a provider.
    if (!folder && (local || ownPackages.has(importNameOf(name)))) return [];
    const [inVenv] = about(installed);
    const path = (lock ?? inVenv ?? manifest)?.path ?? place.dir;
    const stated = combined(about(overrides)) ?? combined(mentions) ?? { range: "*", path };
    // A lock file may have a version for each Python.
    const versions = about(locked)
      .filter(({ range }) => semver.valid(range))
      .sort((a, b) => semver.rcompare(a.range, b.range));
    const dependents = locked.filter(({ dependencies }) => dependencies.includes(name));
    return [
      {
        npmName,
        importName: importNameOf(name),
        declared: stated,
        locked: versions.find(({ range }) => semver.satisfies(range, stated.range)) ?? versions[0],
        installed: inVenv,
        others: [...(about(overrides).length > 0 ? [] : mentions), ...about(elsewhere)],
        folder,
        through:
          about(direct).length > 0 ? undefined : dependents.map((one) => importNameOf(one.name)),
        isNeededByNoLibrary:
          locked.some(({ dependencies }) => dependencies.length > 0) &&
          dependents.every((one) => one.folder),
        problem: mentions.some(({ isRemote }) => isRemote)
          ? "It is installed from git or a URL, so its version is not known."
          : undefined,
      },
    ];
  });
}
