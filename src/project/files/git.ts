import { execFileSync } from "node:child_process";
import { basename, dirname, join, resolve, sep } from "node:path";
import { decodeText } from "../../acquire/files/decodeText";
import { MAX_FILE_BYTES } from "../../acquire/files/limits";
import type { FoundFile, ProjectFiles } from "../../acquire/files/projectFiles";
import { InputError } from "../../model/InputError";
import { getOrMake } from "../../model/plainData";

const LINK_MODE = "120000";
const MAX_LINKS = 20;

/** Gives nothing where git fails. */
function git(dir: string, ...args: string[]): Buffer | undefined {
  try {
    // A repository's own settings may name a program as its monitor, which git would run.
    return execFileSync("git", ["-c", "core.fsmonitor=false", ...args], {
      cwd: dir,
      stdio: ["ignore", "pipe", "ignore"],
      maxBuffer: MAX_FILE_BYTES,
    });
  } catch {
    return undefined;
  }
}

const lineOf = (output: Buffer | undefined): string | undefined => output?.toString().trim();

const recordsOf = (output: Buffer | undefined): string[] =>
  output?.toString().split("\0").slice(0, -1) ?? [];

/** The files that git tracks beneath a folder, and the folders that hold them. */
export function trackedPaths(folder: string): Set<string> {
  const paths = new Set([folder]);
  for (const name of recordsOf(git(folder, "ls-files", "-z"))) {
    for (let path = join(folder, name); !paths.has(path); path = dirname(path)) paths.add(path);
  }
  return paths;
}

/** The files of a commit, at the paths that they would have in the work tree. */
export class CommitTree implements ProjectFiles {
  /** Where the ref has commits that the work tree lacks: the last commit that both have. */
  readonly fork?: CommitTree;
  private readonly root: string;
  private readonly blobs = new Map<string, { id: string; isLink: boolean }>();
  private readonly folders = new Map<string, Set<string>>();
  private readonly texts = new Map<string, string>();
  private readonly found = new Map<string, FoundFile>();

  constructor(
    dir: string,
    readonly ref: string,
  ) {
    if (!git(dir, "--version")) throw new InputError("--base needs git, which is not on PATH.");
    const depth = lineOf(git(dir, "rev-parse", "--show-cdup"));
    if (depth === undefined)
      throw new InputError(`--base needs a git repository, and ${dir} is in none.`);
    this.root = resolve(dir, depth);
    const commit = lineOf(git(dir, "rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`));
    const listing = commit && git(this.root, "ls-tree", "-r", "-z", commit);
    if (!listing)
      throw new InputError(`git knows no commit ${ref}. A shallow clone must fetch it first.`);
    const shared = lineOf(git(dir, "merge-base", commit, "HEAD"));
    if (shared && shared !== commit) this.fork = new CommitTree(dir, shared);
    for (const record of recordsOf(listing)) {
      const [, mode, id, name] = /^(\d+) blob (\w+)\t(.*)$/s.exec(record) ?? [];
      if (id === undefined || name === undefined) continue;
      const file = join(this.root, name);
      this.blobs.set(file, { id, isLink: mode === LINK_MODE });
      for (let path = file; path !== this.root; path = dirname(path))
        getOrMake(this.folders, dirname(path), () => new Set()).add(basename(path));
    }
  }

  private textOf(id: string, path: string): string {
    return getOrMake(this.texts, id, () => {
      const bytes = git(this.root, "cat-file", "blob", id);
      if (!bytes) throw new InputError(`git cannot give ${path} as it is at ${this.ref}.`);
      return decodeText(bytes);
    });
  }

  /** git keeps a link as a file that holds its target. Any step of a path may be one. */
  private followLinks(path: string, linksLeft = MAX_LINKS): string {
    if (!path.startsWith(this.root + sep) || linksLeft === 0) return path;
    const folder = this.followLinks(dirname(path), linksLeft);
    const real = join(folder, basename(path));
    const blob = this.blobs.get(real);
    return blob?.isLink
      ? this.followLinks(resolve(folder, this.textOf(blob.id, real)), linksLeft - 1)
      : real;
  }

  read(path: string): FoundFile | undefined {
    const blob = this.blobs.get(this.followLinks(path));
    return blob && getOrMake(this.found, path, () => ({ path, text: this.textOf(blob.id, path) }));
  }

  list(folder: string): string[] {
    return [...(this.folders.get(this.followLinks(folder)) ?? [])];
  }

  isBeyond(): boolean {
    return false;
  }

  /** The folders that have a file with one of `names`. */
  foldersWith(names: readonly string[]): string[] {
    return [...this.folders].flatMap(([folder, own]) =>
      names.some((name) => own.has(name)) ? folder : [],
    );
  }
}
