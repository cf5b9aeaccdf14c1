import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileError } from "./fileError";
import { MAX_UNPACKED_BYTES, tooLarge } from "./limits";
import { listFiles } from "./listFiles";

/** The wanted files of an installed package, without those of its dependencies. */
export function readFolder(
  root: string,
  isWanted: (path: string) => boolean,
): Map<string, Uint8Array> {
  try {
    const paths = [...listFiles(root)].filter((path) => isWanted(path));
    const size = paths.reduce((sum, path) => sum + statSync(join(root, path)).size, 0);
    if (size > MAX_UNPACKED_BYTES) throw tooLarge(root, MAX_UNPACKED_BYTES);
    return new Map(paths.map((path) => [path, readFileSync(join(root, path))]));
  } catch (error) {
    throw fileError(error, `Cannot read ${root}`);
  }
}
