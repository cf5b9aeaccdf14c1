import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { InputError } from "../../model/InputError";
import { getOrMake } from "../../model/plainData";

export interface FoundFile {
  path: string;
  text: string;
}

/** The files around a project, by absolute path: as they are now, or as a commit has them. */
export interface ProjectFiles {
  /** Gives nothing where there is no such file, and the same object each time where there is. */
  read: (path: string) => FoundFile | undefined;
  /** The names in a folder. Empty for a path that is no folder. */
  list: (folder: string) => string[];
  /** Whether a path exists, and lies beyond the fence that `mcp` keeps. */
  isBeyond: (path: string) => boolean;
}

/** The names of a Pulumi project's own file. */
export const PROJECT_FILES = ["Pulumi.yaml", "Pulumi.yml"];

export function isWithin(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps.split(sep)[0] !== ".." && !isAbsolute(steps);
}

export const nameFrom = (dir: string, path: string): string =>
  relative(dir, path).replaceAll(sep, "/");

/** A folder and those above it, up to the root of its repository. */
export function* foldersUpFrom(folder: string): Generator<string> {
  for (let at = folder; ; at = dirname(at)) {
    yield at;
    if (existsSync(join(at, ".git")) || dirname(at) === at) return;
  }
}

export function gitRootOf(folder: string): string | undefined {
  return [...foldersUpFrom(folder)].find((each) => existsSync(join(each, ".git")));
}

/** The files in a folder that have one of `names`, in the order of the names. */
export function filesIn(
  files: ProjectFiles,
  folder: string,
  names: readonly string[],
): FoundFile[] {
  return names.flatMap((name) => files.read(join(folder, name)) ?? []);
}

/** `filesIn` for the nearest folder that has any of the files. */
export function nearestFiles(
  files: ProjectFiles,
  from: string,
  names: readonly string[],
): FoundFile[] {
  for (const folder of foldersUpFrom(from)) {
    const found = filesIn(files, folder, names);
    if (found.length > 0) return found;
  }
  return [];
}

/** The folders that a workspace's pattern, such as `packages/*`, names. */
export function foldersMatching(files: ProjectFiles, root: string, pattern: string): string[] {
  const within = (folder: string): string[] =>
    files.list(folder).filter((name) => !name.startsWith(".") && name !== "node_modules");
  // The limit ends a loop of links.
  const beneath = (folder: string, depth = 6): string[] => [
    folder,
    ...(depth > 0 ? within(folder) : []).flatMap((name) => beneath(join(folder, name), depth - 1)),
  ];
  let folders = [root];
  for (const step of pattern.split("/")) {
    const source = step.replace(/[.+^$()[\]\\|]/g, "\\$&").replace(/\*+/g, ".*");
    const matcher = new RegExp(
      `^${source.replaceAll("?", ".").replace(/\{(.*?)\}/g, (_, names: string) => `(?:${names.replaceAll(",", "|")})`)}$`,
    );
    folders = folders.flatMap((folder) => {
      if (step === "**") return beneath(folder);
      const names = /[*?{]/.test(step) ? within(folder).filter((one) => matcher.test(one)) : [step];
      return names.map((name) => join(folder, name));
    });
  }
  return folders;
}

/** Makes a reader of files that reads each one once. The projects of a repository share a lock file. */
export function oncePerFile<Result extends object>(
  read: (file: FoundFile) => Result,
): (file: FoundFile) => Result {
  const results = new WeakMap<FoundFile, Result>();
  return (file) => getOrMake(results, file, read);
}

export function refuseConflicts({ path, text }: FoundFile): void {
  if (/^<{7} /m.test(text))
    throw new InputError(`Cannot read ${path}: it has merge conflict markers.`);
}

/** Parses a file in any syntax, naming it if that fails. */
export function parsed(file: FoundFile, parse: (text: string) => unknown): unknown {
  try {
    return parse(file.text);
  } catch {
    refuseConflicts(file);
    // The parser's own message quotes the file, which may hold a registry's credentials.
    throw new InputError(`Cannot read ${file.path}: its syntax is not valid.`);
  }
}

/** Reads a file that may be broken, since it is only compared with the file that counts. */
export function unlessRefused<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
