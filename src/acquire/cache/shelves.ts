import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { MB } from "../files/limits";

/** The cache's folders, each with the size past which its least recently used files go. */
export const SHELF_SIZES = {
  downloads: 1024 * MB,
  objects: 2048 * MB,
  records: 128 * MB,
};

export type Shelf = keyof typeof SHELF_SIZES;

const USUAL_ROOT = envPaths("fieldguide", { suffix: "" }).cache;

export function cacheRoot(): string {
  return resolve(process.env.FIELDGUIDE_CACHE || USUAL_ROOT);
}

/** The prefix keeps pruning away from a user's files when `FIELDGUIDE_CACHE` is a shared folder. */
export function cacheFolder(shelf: Shelf): string {
  return join(cacheRoot(), `fieldguide-${shelf}`);
}

const INTERVAL_MS = 60_000;

/** Removes the least recently used files of a folder until the rest fit. */
function pruneFolder(folder: string, maxBytes: number): void {
  if (!existsSync(folder)) return;
  const files = readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    // Another run may be renaming or pruning.
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? [{ path, size: stats.size, usedAt: stats.mtimeMs }] : [];
  });
  let kept = 0;
  for (const { path, size } of files.sort((a, b) => b.usedAt - a.usedAt)) {
    kept += size;
    if (kept > maxBytes) rmSync(path, { force: true });
  }
}

/** Holds each shelf to its size. Listing them all takes a moment, so it is done once a minute. */
export function pruneCache(): void {
  const stamp = join(cacheRoot(), "fieldguide-pruned");
  const prunedAt = statSync(stamp, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (Math.abs(Date.now() - prunedAt) < INTERVAL_MS) return;
  writeFileSync(stamp, new Date().toISOString());
  for (const [shelf, size] of Object.entries(SHELF_SIZES)) {
    pruneFolder(cacheFolder(shelf as Shelf), size);
  }
}
