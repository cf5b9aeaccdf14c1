import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { byName } from "../../model/text";
import { MAX_FILE_BYTES, MAX_UNPACKED_BYTES, tooLarge } from "./limits";
import { fileError } from "./userFiles";

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

/**
 * The files beneath a folder, in order, with forward slashes. It skips dot files, dependencies
 * and links to folders, which could loop.
 */
export function* listFiles(root: string, prefix = ""): Generator<string> {
  for (const entry of readdirSync(join(root, prefix), { withFileTypes: true }).sort(byName)) {
    if (entry.name === "node_modules" || entry.name.startsWith(".")) continue;
    const path = prefix + entry.name;
    if (entry.isDirectory()) yield* listFiles(root, `${path}/`);
    else if (entry.isFile() || isFile(join(root, path))) yield path;
  }
}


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
