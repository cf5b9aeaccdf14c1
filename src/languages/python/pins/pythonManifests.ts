import { basename, dirname, join, resolve } from "node:path";
import { parse as parseToml } from "smol-toml";
import {
  foldersMatching,
  type FoundFile,
  oncePerFile,
  parsed,
  type ProjectFiles,
  refuseConflicts,
} from "../../../acquire/files/projectFiles";
import { pypiName } from "../../../acquire/packageNames";
import { InputError } from "../../../model/InputError";
import { dig, entriesAt, textAt } from "../../../model/plainData";
import type { StatedVersion } from "../../ecosystems";
import { npmRange } from "./npmRange";

const REQUIREMENT = /^([A-Za-z\d][\w.-]*)\s*(?:\[[^\]]*\])?\s*(?:@\s*(\S+)|\(?([^;()]*))/;
const ROOT_OF_MANIFEST = /^(?:file:\/{0,3})?(?:\$\{PROJECT_ROOT\}|\{root:uri\})/;

export interface Requirement extends StatedVersion {
  /** The name as PyPI compares it. */
  name: string;
  /** True where the package comes from git or a URL, and so has no known version. */
  isRemote?: boolean;
  /** Present where the package comes from a folder or file of the repository. */
  folder?: string;
}

/** The requirements of one manifest and of the files that it includes. */
export interface Manifest {
  asked: Requirement[];
  /** These limit a package that is asked for, and ask for none. */
  constraints: Requirement[];
  /** These replace whatever else is said of a package. */
  overrides: Requirement[];
  /** The folders that the manifest installs, as `-e ../lib` does. */
  installs: { folder: string; namedIn: string }[];
}

const emptyManifest = (): Manifest => ({ asked: [], constraints: [], overrides: [], installs: [] });

export const tomlOf = oncePerFile((file) => ({ data: parsed(file, parseToml) }));

const valuesAt = (data: unknown, ...keys: string[]): unknown[] =>
  entriesAt(data, ...keys).map(([, value]) => value);

export const isArchive = (path: string): boolean => /\.(whl|gz|zip)$/.test(path);

/** A generated SDK's package has a file that names its plugin. */
export function isPythonSdk(files: ProjectFiles, folder: string): boolean {
  const names = files.list(folder);
  return names.includes("pulumi-plugin.json") && names.includes("__init__.py");
}

/** Adds one requirement in PEP 508's form, or a path as pip takes it. `base` is where paths start. */
function addLine(
  to: Manifest,
  list: Requirement[],
  line: unknown,
  path: string,
  base: string,
): void {
  if (typeof line !== "string") return;
  const text = line.trim().replace(/^(-e|--editable)[\s=]*/, "");
  const isLocation = /^(?:[./]|[\w+]+:|[\w.-]+\/)/.test(text);
  const [, named, url, specifiers = ""] = (isLocation ? undefined : REQUIREMENT.exec(text)) ?? [];
  const location = isLocation ? text : url;
  const isRemote = location !== undefined && /^(?!file:)[\w+]{2,}:/.test(location);
  const local = isRemote ? undefined : location?.replace(ROOT_OF_MANIFEST, ".");
  const folder = local && resolve(base, local.replace(/^file:(\/\/)?|\s?[[#;].*/g, "").trim());
  if (folder) to.installs.push({ folder, namedIn: path });
  const name = named ?? /[#&]egg=([\w.-]+)/.exec(text)?.[1];
  if (name !== undefined)
    list.push({ name: pypiName(name), range: npmRange(specifiers), path, isRemote, folder });
}

/** Adds a requirements file, and those that its `-r` and `-c` name. */
function addRequirements(to: Manifest, first: FoundFile, files: ProjectFiles): void {
  const pending = new Map([[first, to.asked]]);
  for (const [file, list] of pending) {
    refuseConflicts(file);
    for (const line of file.text.replace(/\\\r?\n/g, " ").split(/[\r\n]+/)) {
      const code = line.replace(/(?:^|\s)#.*|\s--hash.*/, "").trim();
      const [, flag, name] =
        /^(-r|-c|--requirement|--constraint)[\s=]*["']?([^"']+)/.exec(code) ?? [];
      if (name === undefined) {
        addLine(to, list, code, file.path, dirname(first.path));
        continue;
      }
      const included = includedFile(file, name, files);
      if (included && !pending.has(included))
        pending.set(included, flag === "-c" || flag === "--constraint" ? to.constraints : list);
    }
  }
}

/** A file that a requirements file includes. Undefined only for one beyond the fence. */
function includedFile(by: FoundFile, name: string, files: ProjectFiles): FoundFile | undefined {
  if (name.includes("://"))
    throw new InputError(`Cannot read ${by.path}: it includes a URL, which is not fetched.`);
  const path = resolve(dirname(by.path), name);
  const file = files.read(path);
  if (file || files.isBeyond(path)) return file;
  throw new InputError(`Cannot read ${by.path}: it includes ${name}, which is not there.`);
}

/** Adds a table of Poetry's, Pipenv's or PDM's, whose values are versions or say where a package is. */
function addTable(to: Manifest, list: Requirement[], table: unknown, path: string): void {
  for (const [name, value] of entriesAt(table)) {
    const options: unknown[] = Array.isArray(value) ? value : [value];
    const local = textAt(options[0], "path");
    const folder = local && resolve(dirname(path), local);
    if (folder) to.installs.push({ folder, namedIn: path });
    const specifiers = options.map((one) => textAt(one) ?? textAt(one, "version") ?? "*");
    const isRemote = options.some((one) => dig(one, "git") ?? dig(one, "url"));
    const range = npmRange(specifiers.join("||"));
    list.push({ name: pypiName(name), range, path, isRemote, folder });
  }
}

function addToml(to: Manifest, file: FoundFile, files: ProjectFiles): void {
  const { path } = file;
  const { data } = tomlOf(file);
  const [folder, uv, poetry] = [
    dirname(path),
    dig(data, "tool", "uv"),
    dig(data, "tool", "poetry"),
  ];
  const addLines = (list: Requirement[], ...groups: unknown[]): void => {
    for (const line of groups.flat(2)) addLine(to, list, line, path, folder);
  };
  addLines(
    to.asked,
    dig(data, "project", "dependencies"),
    valuesAt(data, "project", "optional-dependencies"),
    valuesAt(data, "dependency-groups"),
    valuesAt(data, "tool", "pdm", "dev-dependencies"),
    dig(uv, "dev-dependencies"),
  );
  addLines(to.constraints, dig(uv, "constraint-dependencies"));
  addLines(to.overrides, dig(uv, "override-dependencies"));
  addTable(to, to.overrides, dig(data, "tool", "pdm", "resolution", "overrides"), path);
  for (const table of [
    dig(poetry, "dependencies"),
    dig(poetry, "dev-dependencies"),
    ...valuesAt(poetry, "group").map((group) => dig(group, "dependencies")),
    dig(data, "packages"),
    dig(data, "dev-packages"),
  ])
    addTable(to, to.asked, table, path);
  addTable(to, to.constraints, dig(uv, "sources"), path);

  for (const name of [dig(data, "tool", "setuptools", "dynamic", "dependencies", "file")].flat()) {
    const included = typeof name === "string" ? includedFile(file, name, files) : undefined;
    if (included) addRequirements(to, included, files);
  }
}

/** `setup.py` is not run: the requirements on Pulumi's packages are taken from its text. */
function addSetup(to: Manifest, { path, text }: FoundFile): void {
  const listed = text.slice(Math.max(text.indexOf("install_requires"), 0));
  const pattern = path.endsWith(".py")
    ? /(?<=[[,]\s*["'])pulumi[^"'\n]*/gi
    : /(?<=^[ \t]+)pulumi.*/gim;
  for (const [line] of listed.matchAll(pattern)) addLine(to, to.asked, line, path, dirname(path));
}

const manifests = new WeakMap<FoundFile, Manifest>();

export function readManifest(file: FoundFile, files: ProjectFiles): Manifest {
  let manifest = manifests.get(file);
  if (manifest) return manifest;
  manifest = emptyManifest();
  if (file.path.endsWith(".txt")) addRequirements(manifest, file, files);
  else if (basename(file.path).startsWith("setup.")) addSetup(manifest, file);
  else addToml(manifest, file, files);
  manifests.set(file, manifest);
  return manifest;
}

/** The folders of a uv workspace, whose root has this `pyproject.toml`. */
export function workspaceMembers(root: FoundFile, files: ProjectFiles): string[] {
  return valuesAt(tomlOf(root).data, "tool", "uv", "workspace", "members")
    .flatMap((pattern) => foldersMatching(files, dirname(root.path), String(pattern)))
    .filter((folder) => files.list(folder).length > 0);
}

/** The folders from which an installed project's packages are imported. */
export function importRoots(folder: string, files: ProjectFiles): string[] {
  const pyproject = files.read(join(folder, "pyproject.toml"));
  const tool = pyproject && dig(tomlOf(pyproject).data, "tool");
  const setup = ["setup.py", "setup.cfg"].map((name) => files.read(join(folder, name))?.text);
  const stated = [
    ...valuesAt(tool, "setuptools", "packages", "find", "where"),
    dig(tool, "setuptools", "package-dir", ""),
    dig(tool, "uv", "build-backend", "module-root"),
    dig(tool, "pdm", "build", "package-dir"),
    ...valuesAt(tool, "poetry", "packages").map((one) => dig(one, "from")),
    ...valuesAt(tool, "hatch", "build", "targets", "wheel", "packages").map((one) =>
      dirname(String(one)),
    ),
    /package_dir\s*=\s*(?:\{\s*["']{2}\s*:\s*["']|=\s*)([\w./-]+)/.exec(setup.join("\n"))?.[1],
  ];
  return [...stated, ".", "src"].flatMap((name) =>
    typeof name === "string" ? resolve(folder, name) : [],
  );
}
