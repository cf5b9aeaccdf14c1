import { execFileSync } from "node:child_process";
import semver from "semver";

const MAX_OUTPUT_BYTES = 2 ** 30;

/** A git repository, bare or not. Its work tree is never touched. */
export class Checkout {
  constructor(private readonly folder: string) {}

  private git(args: string[], input?: string): Buffer {
    return execFileSync("git", ["-C", this.folder, ...args], {
      input,
      maxBuffer: MAX_OUTPUT_BYTES,
    });
  }

  /** Tagged versions, oldest first, each with its commit. */
  releases(): { version: string; commit: string }[] {
    const format = "--format=%(refname:short) %(objectname) %(*objectname)";
    return this.git(["for-each-ref", format, "refs/tags/v*"])
      .toString()
      .split("\n")
      .map((line) => line.trim().split(" "))
      .map((parts) => ({ version: parts[0]?.slice(1) ?? "", commit: parts.at(-1) ?? "" }))
      .filter(({ version }) => semver.valid(version))
      .sort((a, b) => semver.compare(a.version, b.version));
  }

  /** The id of each file's blob, or of a submodule's commit, by path. */
  list(commit: string, ...paths: string[]): Map<string, string> {
    const listing = this.git(["ls-tree", "-rz", commit, "--", ...paths]).toString();
    const entries = listing.matchAll(/(\w+)\t([^\0]+)/g);
    return new Map([...entries].map(([, id = "", path = ""]) => [path, id]));
  }

  /** The text of each blob, by id. A partial clone may lack the `dispensable` ones, which are then empty. */
  read(ids: readonly string[], dispensable?: ReadonlySet<string>): Map<string, string> {
    const output = this.git(["cat-file", "--batch"], ids.map((id) => `${id}\n`).join(""));
    let at = 0;
    return new Map(
      ids.map((id) => {
        const start = output.indexOf("\n", at) + 1;
        const size = Number(output.toString("latin1", at, start).split(" ")[2]);
        const isLacking = Number.isNaN(size);
        if (isLacking && !dispensable?.has(id))
          throw new Error(`${this.folder} lacks the blob ${id}.`);
        at = isLacking ? start : start + size + 1;
        return [id, isLacking ? "" : output.toString("utf8", start, start + size)];
      }),
    );
  }

  readFile(commit: string, path: string): string | undefined {
    const id = this.list(commit, path).get(path);
    return id && this.read([id]).get(id);
  }
}
