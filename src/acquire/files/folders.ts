import { randomUUID } from "node:crypto";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { byName } from "../../model/words/text";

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

/** Renames a finished file into place, so that no reader ever sees half of it. Makes its folder. */
export function replaceFile(path: string, bytes: Uint8Array, mode?: number): void {
  const draft = `${path}.${randomUUID()}`;
  if (!existsSync(dirname(path))) mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, bytes, { mode });
    // The umask may have taken bits from the mode.
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
