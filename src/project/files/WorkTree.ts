import { type Dirent, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { decodeText } from "../../acquire/files/decodeText";
import { MAX_FILE_BYTES, MB, tooLarge } from "../../acquire/files/limits";
import { type FoundFile, isWithin, type ProjectFiles } from "../../acquire/files/projectFiles";
import { fileError } from "../../acquire/files/userFiles";
import { getOrMake } from "../../model/plainData";

function attempt<Result>(run: () => Result): Result | undefined {
  try {
    return run();
  } catch {
    return undefined;
  }
}

function stampOf(path: string): string {
  const stats = attempt(() => statSync(path, { throwIfNoEntry: false }));
  return stats ? `${stats.ino} ${stats.ctimeMs} ${stats.mtimeMs} ${stats.size}` : "";
}

/**
 * The files on disk, as one run sees them. It remembers each path that it looked at, so that a
 * server can tell when an answer is out of date. With a fence, it opens no file outside that folder.
 */
export class WorkTree implements ProjectFiles {
  /** The files that were asked for, and lie beyond the fence. */
  readonly beyond = new Set<string>();
  private readonly stamps = new Map<string, string>();
  private readonly listings = new Map<string, Map<string, Dirent> | null>();
  private readonly realFolders = new Map<string, string>();
  private readonly found = new Map<string, FoundFile | null>();

  /** `fence` is a real path. */
  constructor(readonly fence?: string) {}

  /** Gives whether the path exists. It is called before a read, so that an edit during one is noticed. */
  private watch(path: string): boolean {
    return getOrMake(this.stamps, path, stampOf) !== "";
  }

  hasChanged(): boolean {
    for (const [path, stamp] of this.stamps) if (stampOf(path) !== stamp) return true;
    return false;
  }

  /** Null where the folder cannot be listed. */
  entries(folder: string): ReadonlyMap<string, Dirent> | null {
    return getOrMake(this.listings, folder, () => {
      const list =
        this.watch(folder) && attempt(() => readdirSync(folder, { withFileTypes: true }));
      return list ? new Map(list.map((entry) => [entry.name, entry])) : null;
    });
  }

  /** A path's kind, following links. A link that leads nowhere has none. */
  kindOf(path: string): "file" | "folder" | undefined {
    const siblings = this.entries(dirname(path));
    const entry = siblings?.get(basename(path));
    const needsStat = entry ? entry.isSymbolicLink() : !siblings && this.watch(dirname(path));
    const target = needsStat ? attempt(() => statSync(path)) : entry;
    return target && (target.isDirectory() ? "folder" : "file");
  }

  realPath(path: string): string {
    const [folder, name] = [dirname(path), basename(path)];
    const real = (of: string): string => attempt(() => realpathSync(of)) ?? of;
    return this.listings.get(folder)?.get(name)?.isSymbolicLink() === false
      ? join(getOrMake(this.realFolders, folder, real), name)
      : real(path);
  }

  isBeyond(path: string): boolean {
    return (
      this.fence !== undefined && !isWithin(this.fence, this.realPath(path)) && this.watch(path)
    );
  }

  list(folder: string): string[] {
    return this.isBeyond(folder) ? [] : [...(this.entries(folder)?.keys() ?? [])];
  }

  /** Reads a manifest or the like. A file that is there and cannot be read is an error. */
  read(path: string): FoundFile | undefined {
    const open = (): FoundFile | null => {
      if (!this.watch(path) && !attempt(() => lstatSync(path, { throwIfNoEntry: false })))
        return null;
      if (this.isBeyond(path)) {
        this.beyond.add(path);
        return null;
      }
      try {
        const stats = statSync(path);
        if (stats.size > MAX_FILE_BYTES) throw tooLarge(path, MAX_FILE_BYTES);
        return stats.isFile() ? { path, text: decodeText(readFileSync(path)) } : null;
      } catch (error) {
        throw fileError(error, `Cannot read ${path}`);
      }
    };
    return getOrMake(this.found, path, open) ?? undefined;
  }

  /** A source file's text, or why it has none. The text is not kept. */
  source(path: string, maxBytes: number): string | { reason: string } {
    this.watch(path);
    if (this.isBeyond(path)) {
      this.beyond.add(path);
      return { reason: "It lies outside the folder that may be read." };
    }
    try {
      const stats = statSync(path);
      if (!stats.isFile()) return { reason: "It is no regular file." };
      if (stats.size > maxBytes)
        return { reason: `It is larger than ${maxBytes / MB} MB, so it was not read.` };
      return decodeText(readFileSync(path));
    } catch (error) {
      const { code = "unknown" } = error as NodeJS.ErrnoException;
      return { reason: `It cannot be opened (${code}).` };
    }
  }
}
