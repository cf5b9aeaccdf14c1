import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { byName } from "../../model/order";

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
