import { basename, dirname, join, resolve } from "node:path";
import semver from "semver";
import { parse as parseToml } from "smol-toml";
import {
  type FoundFile,
  nearestFiles,
  parsed,
  type ProjectFiles,
} from "../../../acquire/files/projectFiles";
import { npmNameOfPython, pypiName } from "../../../acquire/packageNames";
import { dig, entriesAt, groupBy, textAt } from "../../../model/plainData";
import type { Dependency } from "../../ecosystems";

const LIBRARIES = new Set(["pulumi-policy", "pulumi-esc-sdk"]);
const REQUIREMENT = /^([A-Za-z\d][\w.-]*)\s*(?:\[[^\]]*\])?\s*\(?([^;()@]*)/;
const MAX_INCLUDES = 50;

/** A package's name as PyPI compares it, and its version specifiers. */
interface Requirement {
  name: string;
  specifiers: string;
  path: string;
}

/** `8.1` is 8.1.0, and `9.0.0a1` is 9.0.0-alpha.1. */
function npmVersion(version: string): string {
  const [, release = version, stage, count] =
    /^v?([\d.]*\d)(?:(a|b|rc)(\d+))?$/.exec(version) ?? [];
  const numbers = [...release.split("."), "0", "0"].slice(0, 3).join(".");
  return stage ? `${numbers}-${{ a: "alpha", b: "beta" }[stage] ?? stage}.${count}` : numbers;
}

/** PEP 440's specifiers, and Poetry's `^` and `~`, as an npm range. Exclusions are left out. */
export function npmRange(specifiers: string): string {
  const clauses = specifiers.split(",").map((clause) => {
    const [, operator = "", version = ""] = /^\s*([=!<>~^]*)\s*(\S*)/.exec(clause) ?? [];
    if (operator === "!=" || version === "") return "";
    if (version.endsWith("*")) return version;
    if (operator === "~=") return (version.split(".").length > 2 ? "~" : "^") + npmVersion(version);
    if (operator === "^" || operator === "~") return operator + version;
    return operator.replace(/^=+/, "") + npmVersion(version);
  });
  return clauses.filter(Boolean).join(" ") || "*";
}

function requirementOf(line: unknown, path: string): Requirement[] {
  const [, name, specifiers = ""] =
    (typeof line === "string" && REQUIREMENT.exec(line.trim())) || [];
  return name === undefined ? [] : [{ name: pypiName(name), specifiers, path }];
}

/** Follows `-r` and `-c`. A constraint pins a package that is asked for, and asks for none. */
function readRequirements(
  first: FoundFile,
  files: ProjectFiles,
): { asked: Requirement[]; constraints: Requirement[] } {
  const found = { asked: [] as Requirement[], constraints: [] as Requirement[] };
  const pending = new Map([[first.path, found.asked]]);
  for (const [path, list] of pending) {
    for (const line of (files.read(path) ?? "").replace(/\\\r?\n/g, " ").split(/[\r\n]+/)) {
      const code = line.replace(/(?:^|\s)#.*|\s--hash.*/, "").trim();
      const [, flag, included] = /^(-r|-c|--requirement|--constraint)[\s=]*(\S.*)/.exec(code) ?? [];
      if (included === undefined) list.push(...requirementOf(code, path));
      else if (pending.size < MAX_INCLUDES && !pending.has(resolve(dirname(path), included))) {
        pending.set(
          resolve(dirname(path), included),
          flag === "-c" || flag === "--constraint" ? found.constraints : list,
        );
      }
    }
  }
  return found;
}

/** PEP 621's lists, Poetry's tables, and a Pipfile's. */
function readTomlManifest(file: FoundFile): Requirement[] {
  const data = parsed(file, parseToml);
  const valuesAt = (...keys: string[]): unknown[] =>
    entriesAt(data, ...keys).map(([, value]) => value);
  const lines = [
    valuesAt("project", "dependencies"),
    valuesAt("project", "optional-dependencies"),
    valuesAt("dependency-groups"),
  ].flat(2);
  const tables = [
    dig(data, "tool", "poetry", "dependencies"),
    ...valuesAt("tool", "poetry", "group").map((group) => dig(group, "dependencies")),
    dig(data, "packages"),
  ];
  return [
    ...lines.flatMap((line) => requirementOf(line, file.path)),
    ...tables
      .flatMap((table) => entriesAt(table))
      .map(([name, value]) => ({
        name: pypiName(name),
        specifiers: textAt(value) ?? textAt(value, "version") ?? "",
        path: file.path,
      })),
  ];
}

function lockedVersions(file: FoundFile): Map<string, string | undefined> {
  if (basename(file.path) === "Pipfile.lock") {
    const packages = entriesAt(parsed(file, JSON.parse), "default");
    return new Map(
      packages.map(([name, entry]) => [
        pypiName(name),
        textAt(entry, "version")?.replace(/^=+/, ""),
      ]),
    );
  }
  const packages = entriesAt(parsed(file, parseToml), "package");
  return new Map(
    packages.map(([, entry]) => [pypiName(textAt(entry, "name") ?? ""), textAt(entry, "version")]),
  );
}

/** An installed package's folder of metadata is named for its version. */
function installedIn(
  environment: string,
  files: ProjectFiles,
): { name: string; version: string; path: string }[] {
  const lib = join(environment, "lib");
  const folders = [
    ...files.list(lib).map((python) => join(lib, python, "site-packages")),
    join(environment, "Lib/site-packages"),
  ];
  return folders.flatMap((folder) =>
    files.list(folder).flatMap((entry) => {
      const [, name, version = ""] = /^(\w+)-(.+)\.dist-info$/.exec(entry) ?? [];
      return name === undefined ? [] : { name: pypiName(name), version, path: join(folder, entry) };
    }),
  );
}

/** The providers in the requirements that are nearest to a program. `environments` may hold them installed. */
export function pythonDependencies(
  files: ProjectFiles,
  programFolder: string,
  environments: string[],
): Dependency[] {
  const manifests = nearestFiles(files, programFolder, [
    "requirements.txt",
    "pyproject.toml",
    "Pipfile",
  ]);
  const lists = manifests.map((file) =>
    file.path.endsWith(".txt")
      ? readRequirements(file, files)
      : { asked: readTomlManifest(file), constraints: [] },
  );
  const asked = lists.flatMap((list) => list.asked);
  const mentions = [...asked, ...lists.flatMap((list) => list.constraints)];
  // pip ignores lock files, so one higher up belongs to something else.
  const locks = manifests.every(({ path }) => path.endsWith(".txt"))
    ? []
    : nearestFiles(files, programFolder, ["uv.lock", "poetry.lock", "Pipfile.lock"]).map(
        (file) => ({ path: file.path, versions: lockedVersions(file) }),
      );
  const installed = environments.flatMap((environment) => installedIn(environment, files));

  return [...groupBy(asked, ({ name }) => name)].flatMap(([name, [first]]): Dependency[] => {
    const npmName = npmNameOfPython(name);
    if (npmName === undefined || LIBRARIES.has(name)) return [];
    const own = mentions.filter((mention) => mention.name === name);
    const exact = own.find(({ specifiers }) => semver.valid(npmRange(specifiers)));
    const versions = [
      ...locks.map(({ path, versions: locked }) => ({ path, version: locked.get(name) })),
      ...installed.filter((each) => each.name === name),
    ].map(({ path, version }) => ({ path, version: version && npmVersion(version) }));
    const range = npmRange(exact?.specifiers ?? own.map(({ specifiers }) => specifiers).join());
    return [
      {
        npmName,
        importName: name.replaceAll("-", "_"),
        range,
        declaredIn: (exact ?? first).path,
        versions,
      },
    ];
  });
}
