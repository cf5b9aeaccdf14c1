import { existsSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { replaceFile } from "../files/folders";
import { fileError } from "../files/userFiles";
import { digestOf } from "./digestOf";
import { cacheFolder, cacheRoot, pruneCache, type Shelf } from "./shelves";

const CHECKSUM_BYTES = 4;

/** Names an entry by everything that its content depends on, as JSON values. */
export function cacheKey(...dependencies: unknown[]): CacheKey {
  return digestOf(JSON.stringify(dependencies)) as CacheKey;
}

export type CacheKey = string & { readonly isCacheKey: true };

/** Covers the key too, so that an entry is valid under its own key alone. */
function checksum(key: CacheKey, pieces: readonly Uint8Array[]): Buffer {
  const bytes = Buffer.alloc(CHECKSUM_BYTES);
  // Node's crc32 forgets its running value when given an empty buffer.
  bytes.writeUInt32BE(
    pieces.reduce((sum, piece) => (piece.length ? crc32(piece, sum) : sum), crc32(key)),
  );
  return bytes;
}

const pathOf = (shelf: Shelf, key: CacheKey): string => join(cacheFolder(shelf), key);

/** Whether an entry exists. It may still be damaged. */
export function hasEntry(shelf: Shelf, key: CacheKey): boolean {
  return existsSync(pathOf(shelf, key));
}

/** A damaged entry counts as a missing one, so its caller makes it again. */
export function readEntry(shelf: Shelf, key: CacheKey): Buffer | undefined {
  const path = pathOf(shelf, key);
  let content: Buffer | undefined;
  try {
    const stored = readFileSync(path);
    const rest = stored.subarray(CHECKSUM_BYTES);
    if (checksum(key, [rest]).equals(stored.subarray(0, CHECKSUM_BYTES))) content = rest;
    // The time of last use decides what is pruned.
    utimesSync(path, new Date(), new Date());
  } catch {
    // A missing entry is made again, and a read-only cache still serves.
  }
  return content;
}

export function writeEntry(shelf: Shelf, key: CacheKey, pieces: readonly Uint8Array[]): void {
  try {
    replaceFile(pathOf(shelf, key), Buffer.concat([checksum(key, pieces), ...pieces]));
    // Objects are written by the thousand, so pruning waits for the record that follows them.
    if (shelf !== "objects") pruneCache();
  } catch (error) {
    throw fileError(error, `Cannot write to the cache ${cacheRoot()} (FIELDGUIDE_CACHE moves it)`);
  }
}

export function readRecord<T>(key: CacheKey): T | undefined {
  const content = readEntry("records", key);
  return content && (JSON.parse(content.toString()) as T);
}

export function writeRecord(key: CacheKey, value: unknown): void {
  writeEntry("records", key, [Buffer.from(JSON.stringify(value))]);
}
