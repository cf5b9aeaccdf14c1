import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { fileError } from "../files/userFiles";
import { digestOf } from "./digestOf";
import { cacheFolder, cacheRoot, pruneCache, type Shelf } from "./shelves";

/** Everything that an entry's content depends on, as JSON values. */
export type CacheKey = readonly unknown[];

const CHECKSUM_BYTES = 4;

function entryName(key: CacheKey): string {
  return digestOf(JSON.stringify(key));
}

/** Covers the name too, so that an entry is valid under its own key alone. */
function checksum(name: string, content: Uint8Array): Buffer {
  const bytes = Buffer.alloc(CHECKSUM_BYTES);
  bytes.writeUInt32BE(crc32(content, crc32(name)));
  return bytes;
}

/** A damaged entry counts as a missing one, so its caller makes it again. */
export async function readEntry(shelf: Shelf, key: CacheKey): Promise<Buffer | undefined> {
  const name = entryName(key);
  const path = join(cacheFolder(shelf), name);
  const stored = await readFile(path).catch(() => undefined);
  if (!stored) return undefined;
  const content = stored.subarray(CHECKSUM_BYTES);
  if (!checksum(name, content).equals(stored.subarray(0, CHECKSUM_BYTES))) return undefined;
  // The time of last use decides what is pruned; a read-only cache still serves.
  await utimes(path, new Date(), new Date()).catch(() => undefined);
  return content;
}

/** Renames a finished file into place, so that runs sharing the cache never see half an entry. */
export async function writeEntry(shelf: Shelf, key: CacheKey, content: Uint8Array): Promise<void> {
  const name = entryName(key);
  const path = join(cacheFolder(shelf), name);
  const draft = `${path}.${randomUUID()}`;
  try {
    await mkdir(cacheFolder(shelf), { recursive: true });
    await writeFile(draft, [checksum(name, content), content]);
    await rename(draft, path);
    pruneCache();
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw cacheWriteError(error);
  }
}

export function cacheWriteError(error: unknown): unknown {
  return fileError(error, `Cannot write to the cache ${cacheRoot()} (FIELDGUIDE_CACHE moves it)`);
}

export async function readJsonEntry<T>(shelf: Shelf, key: CacheKey): Promise<T | undefined> {
  const content = await readEntry(shelf, key);
  return content && (JSON.parse(content.toString()) as T);
}

export function writeJsonEntry(shelf: Shelf, key: CacheKey, value: unknown): Promise<void> {
  return writeEntry(shelf, key, Buffer.from(JSON.stringify(value)));
}
