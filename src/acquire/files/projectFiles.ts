import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { decodeText } from "./decodeText";
import { MAX_FILE_BYTES, tooLarge } from "./limits";
import { fileError } from "./userFiles";
import { InputError } from "../../model/InputError";

/** The files around a project, by absolute path: as they are now, or as a commit has them. */
export interface ProjectFiles {
  /** Gives nothing where there is no such file. */
  read: (path: string) => string | undefined;
  /** The names in a folder of installed packages, of which a commit has none. */
  list: (folder: string) => string[];
}

export function isWithin(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps.split(sep)[0] !== ".." && !isAbsolute(steps);
}

/** With a `fence`, whatever lies outside that folder, or is linked to from within it, is absent. */
export function workTree(fence?: string): ProjectFiles {
  const statOf = (path: string): ReturnType<typeof statSync> =>
    existsSync(path) && (fence === undefined || isWithin(realpathSync(fence), realpathSync(path)))
      ? statSync(path)
      : undefined;
  return {
    read(path) {
      try {
        const stats = statOf(path);
        if (!stats?.isFile()) return undefined;
        if (stats.size > MAX_FILE_BYTES) throw tooLarge(path, MAX_FILE_BYTES);
        return decodeText(readFileSync(path));
      } catch (error) {
        throw fileError(error, `Cannot read ${path}`);
      }
    },
    list: (folder) => (statOf(folder)?.isDirectory() ? readdirSync(folder) : []),
  };
}

function git(dir: string, ...args: string[]): Buffer | undefined {
  try {
    return execFileSync("git", args, {
      cwd: dir,
      stdio: ["ignore", "pipe", "ignore"],
      maxBuffer: MAX_FILE_BYTES,
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT")
      throw new InputError("--base needs git, which is not on PATH.");
    return undefined;
  }
}

export function commitTree(dir: string, ref: string): ProjectFiles {
  const depth = git(dir, "rev-parse", "--show-cdup")?.toString().trim();
  if (depth === undefined)
    throw new InputError(`--base needs a git repository, and ${dir} is in none.`);
  const commit = git(dir, "rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`)
    ?.toString()
    .trim();
  if (commit === undefined) {
    throw new InputError(`git knows no commit ${ref}. A shallow clone must fetch it first.`);
  }
  const root = resolve(dir, depth);
  return {
    read(path) {
      if (!isWithin(root, path)) return undefined;
      const bytes = git(
        root,
        "cat-file",
        "blob",
        `${commit}:${relative(root, path).replaceAll(sep, "/")}`,
      );
      return bytes && decodeText(bytes);
    },
    list: () => [],
  };
}

/** A folder and those above it, up to the root of its repository. */
export function* foldersUpFrom(folder: string): Generator<string> {
  for (let at = folder; ; at = dirname(at)) {
    yield at;
    if (existsSync(join(at, ".git")) || dirname(at) === at) return;
  }
}

export interface FoundFile {
  path: string;
  text: string;
}

/** The files of some names in the nearest folder that has any. */
export function nearestFiles(
  files: ProjectFiles,
  from: string,
  names: readonly string[],
): FoundFile[] {
  for (const folder of foldersUpFrom(from)) {
    const found = names.flatMap((name) => {
      const path = join(folder, name);
      const text = files.read(path);
      return text === undefined ? [] : { path, text };
    });
    if (found.length > 0) return found;
  }
  return [];
}

/** Parses a file in any syntax, naming it if that fails. */
export function parsed({ path, text }: FoundFile, parse: (text: string) => unknown): unknown {
  try {
    return parse(text);
  } catch {
    // The parser's own message quotes the file, which may hold a registry's credentials.
    const hint = /^<{7} /m.test(text) ? "it has merge conflict markers" : "its syntax is not valid";
    throw new InputError(`Cannot read ${path}: ${hint}.`);
  }
}

export const nameFrom = (dir: string, path: string): string =>
  relative(dir, path).replaceAll(sep, "/");

/** The names of a Pulumi project's own file. */
export const PROJECT_FILES = ["Pulumi.yaml", "Pulumi.yml"];
