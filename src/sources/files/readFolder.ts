import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileError } from "./fileError";
import { MAX_FILE_BYTES, MAX_UNPACKED_BYTES, tooLarge } from "./limits";
import { listFiles } from "./listFiles";

/** The wanted files of an installed package, without those of its dependencies. */
export function readFolder(
  root: string,
  isWanted: (path: string) => boolean,
): Map<string, Uint8Array> {
  try {
    const paths = [...listFiles(root)].filter((path) => isWanted(path));
    let total = 0;
    for (const path of paths.map((relative) => join(root, relative))) {
      const { size } = statSync(path);
      if (size > MAX_FILE_BYTES) throw tooLarge(path, MAX_FILE_BYTES);
      if ((total += size) > MAX_UNPACKED_BYTES) throw tooLarge(root, MAX_UNPACKED_BYTES);
    }
    return new Map(paths.map((path) => [path, readFileSync(join(root, path))]));
  } catch (error) {
    throw fileError(error, `Cannot read ${root}`);
  }
}
