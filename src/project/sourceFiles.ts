import {
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  type Dirent,
} from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import ignore, { type Ignore } from "ignore";
import { decodeText } from "../acquire/files/decodeText";
import { MB } from "../acquire/files/limits";
import { foldersUpFrom, isWithin, nameFrom, PROJECT_FILES } from "../acquire/files/projectFiles";
import { compareText } from "../model/words/text";

/** Larger files are bundles or data, and would take minutes and gigabytes to parse. */
const MAX_SOURCE_MEGABYTES = 2;
const DEPENDENCIES = new Set(["node_modules", "__pycache__", "site-packages", "__pypackages__"]);

interface Search {
  /** Absolute. Names are given from here. */
  dir: string;
  /** The folders to look in. */
  roots: string[];
  /** Absolute folders to leave out. */
  skipped: string[];
  isSource: (name: string, siblings: ReadonlySet<string>) => boolean;
  isFenced?: boolean;
}

export interface SourceFiles {
  files: string[];
  /** Folders that could not be listed, and those that hold projects of their own. */
  unlisted: string[];
  otherProjects: string[];
}

interface IgnoreFile {
  folder: string;
  rules: Ignore;
}

function attempt<Result>(run: () => Result): Result | undefined {
  try {
    return run();
  } catch {
    return undefined;
  }
}

/** A source file's text, or why it has none. */
export function readSource(
  dir: string,
  file: string,
  isFenced?: boolean,
): string | { reason: string } {
  try {
    const path = resolve(dir, file);
    if (isFenced && !isWithin(realpathSync(dir), realpathSync(path)))
      return { reason: "It lies outside the project." };
    const stats = statSync(path);
    if (!stats.isFile()) return { reason: "It is no regular file." };
    if (stats.size > MAX_SOURCE_MEGABYTES * MB)
      return { reason: `It is larger than ${MAX_SOURCE_MEGABYTES} MB, so it was not read.` };
    return decodeText(readFileSync(path));
  } catch (error) {
    const { code = "unknown" } = error as NodeJS.ErrnoException;
    return {
      reason: code === "ELOOP" ? "It is a loop of links." : `It cannot be opened (${code}).`,
    };
  }
}

function ignoreFileIn(folder: string, { dir, isFenced }: Search): IgnoreFile[] {
  const text = readSource(dir, join(folder, ".gitignore"), isFenced);
  return typeof text === "string"
    ? [{ folder, rules: ignore({ ignorecase: false, allowRelativePaths: true }).add(text) }]
    : [];
}

/** The nearest file that says anything decides. */
function isIgnored(path: string, isFolder: boolean, ignoreFiles: readonly IgnoreFile[]): boolean {
  for (const { folder, rules } of ignoreFiles) {
    const { ignored, unignored } = rules.test(nameFrom(folder, path) + (isFolder ? "/" : ""));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The rules from above a folder, within its repository. Those that ignore the folder itself do not count. */
function rulesAbove(root: string, search: Search): IgnoreFile[] {
  const folders = [...foldersUpFrom(root)];
  if (search.isFenced || !existsSync(join(folders.at(-1) ?? root, ".git"))) return [];
  return folders
    .slice(1)
    .flatMap((folder) => ignoreFileIn(folder, search))
    .filter((file) => !isIgnored(root, true, [file]));
}

/** A project's own source files: no dependency, hidden folder, ignored file or other project's. */
export function findSourceFiles(search: Search): SourceFiles {
  const { dir, roots, skipped, isSource, isFenced } = search;
  const found: SourceFiles = { files: [], unlisted: [], otherProjects: [] };
  const visited = new Set<string>();
  const pending = roots.map((folder) => ({ folder, above: rulesAbove(folder, search) }));
  // Last, so that a folder goes by its own name where it has one.
  const linked: typeof pending = [];

  const leadsToFolder = (entry: Dirent, path: string): boolean =>
    entry.isDirectory() ||
    (entry.isSymbolicLink() && attempt(() => statSync(path).isDirectory()) === true);

  for (let next = pending.pop(); next; next = pending.pop() ?? linked.pop()) {
    const { folder, above } = next;
    const real = attempt(() => realpathSync(folder)) ?? folder;
    const isRoot = roots.includes(folder);
    const isAbove = !isRoot && isWithin(real, realpathSync(dir));
    if (visited.has(real) || isAbove || (isFenced && !isWithin(realpathSync(dir), real))) continue;
    visited.add(real);
    const entries = attempt(() => readdirSync(folder, { withFileTypes: true }));
    if (!entries) found.unlisted.push(nameFrom(dir, folder) || ".");
    const names = new Set(entries?.map(({ name }) => name));
    if (!isRoot && (names.has("pyvenv.cfg") || names.has("conda-meta"))) continue;
    if (!isRoot && PROJECT_FILES.some((name) => names.has(name))) {
      found.otherProjects.push(nameFrom(dir, folder));
      continue;
    }
    const ignoreFiles = [
      ...(names.has(".gitignore") ? ignoreFileIn(folder, search) : []),
      ...above,
    ];
    const prefix = nameFrom(dir, folder);
    for (const entry of entries ?? []) {
      const path = join(folder, entry.name);
      if (entry.name.startsWith(".")) continue;
      if (leadsToFolder(entry, path)) {
        if (
          DEPENDENCIES.has(entry.name) ||
          skipped.includes(path) ||
          isIgnored(path, true, ignoreFiles)
        )
          continue;
        (entry.isDirectory() ? pending : linked).push({ folder: path, above: ignoreFiles });
      } else if (isSource(entry.name, names) && !isIgnored(path, false, ignoreFiles)) {
        found.files.push(prefix === "" ? entry.name : `${prefix}/${entry.name}`);
      }
    }
  }
  found.files.sort(compareText);
  return found;
}
