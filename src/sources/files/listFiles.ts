import { readdirSync } from "node:fs";
import { join } from "node:path";
import { byName } from "../../model/order";

/** The files beneath a folder, in order, with forward slashes. It skips links, dot files and dependencies. */
export function* listFiles(root: string, prefix = ""): Generator<string> {
  for (const entry of readdirSync(join(root, prefix), { withFileTypes: true }).sort(byName)) {
    if (entry.name === "node_modules" || entry.name.startsWith(".")) continue;
    if (entry.isDirectory()) yield* listFiles(root, `${prefix}${entry.name}/`);
    else if (entry.isFile()) yield prefix + entry.name;
  }
}
