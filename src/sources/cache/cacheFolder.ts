import { join, resolve } from "node:path";
import envPaths from "env-paths";

const MB = 2 ** 20;

/** The cache's folders, each with the size past which its least recently used files go. */
export const SHELF_SIZES = {
  downloads: 1024 * MB,
  packages: 1024 * MB,
  objects: 2048 * MB,
  records: 128 * MB,
};

export type Shelf = keyof typeof SHELF_SIZES;

export function cacheRoot(): string {
  return resolve(process.env.FIELDGUIDE_CACHE || envPaths("fieldguide", { suffix: "" }).cache);
}

/** The prefix keeps pruning away from a user's files when `FIELDGUIDE_CACHE` is a shared folder. */
export function cacheFolder(shelf: Shelf): string {
  return join(cacheRoot(), `fieldguide-${shelf}`);
}
