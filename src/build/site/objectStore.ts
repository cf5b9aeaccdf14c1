import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { digestOf } from "../../acquire/cache/digestOf";
import { cacheWriteError } from "../../acquire/cache/entries";
import { cacheFolder } from "../../acquire/cache/shelves";
import type { ObjectId } from "../../format/siteIndex";
import { InputError } from "../../model/InputError";

export function objectIdOf(bytes: Uint8Array): ObjectId {
  return digestOf(bytes).slice(0, 16);
}

/** Reads a file of the cache and marks it as used. */
function readStored(path: string): Buffer | undefined {
  let bytes: Buffer | undefined;
  try {
    bytes = readFileSync(path);
    utimesSync(path, new Date(), new Date());
  } catch {
    // A missing file is made again, and a read-only cache still serves.
  }
  return bytes;
}

/** The index's files, kept in the cache under their ids and shared by all versions and sites. */
export class ObjectStore {
  private readonly folder = cacheFolder("objects");
  /** What was put through this instance. */
  readonly ids = new Set<ObjectId>();

  /** Gives nothing for a damaged file, as for a missing one. */
  read(id: ObjectId): Buffer | undefined {
    const bytes = readStored(join(this.folder, id));
    return bytes && objectIdOf(bytes) === id ? bytes : undefined;
  }

  readonly get = (id: ObjectId): unknown => {
    const bytes = this.read(id);
    if (!bytes) throw new InputError("The cache was emptied during the build. Run it again.");
    return JSON.parse(bytes.toString());
  };

  readonly put = (value: unknown): ObjectId => {
    const bytes = Buffer.from(JSON.stringify(value));
    const id = objectIdOf(bytes);
    const path = join(this.folder, id);
    try {
      if (this.ids.size === 0) mkdirSync(this.folder, { recursive: true });
      if (!existsSync(path) || !readStored(path)?.equals(bytes)) replaceFile(path, bytes);
    } catch (error) {
      throw cacheWriteError(error);
    }
    this.ids.add(id);
    return id;
  };
}

function replaceFile(path: string, bytes: Buffer): void {
  const draft = `${path}.${randomUUID()}`;
  try {
    writeFileSync(draft, bytes);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
