import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { listFiles } from "../../acquire/files/folders";
import { fileError } from "../../acquire/files/userFiles";
import { InputError } from "../../model/InputError";
import type { SiteFiles } from "./siteFiles";

/** Marks a folder as a site, and lists the files that a later build may remove. */
const RECEIPT = "fieldguide-files.txt";
const STAGING_PREFIX = ".fieldguide-staging-";
const LOCK = ".fieldguide-lock";

/** A build that was killed leaves its lock behind, which counts for this long. */
const STALE_LOCK_MS = 5000;
const FILES_BETWEEN_PAUSES = 200;

/** Refuses a folder with something in it that no build made. */
export function checkOutFolder(out: string): void {
  if (out === "") throw new InputError("--out is empty.");
  try {
    const names = existsSync(out) ? readdirSync(out) : [];
    if (names.length === 0 || names.includes(RECEIPT)) return;
  } catch (error) {
    throw fileError(error, `Cannot write the site to ${out}`);
  }
  throw new InputError(
    `${out} is not empty, and Fieldguide did not make it. Choose another folder.`,
  );
}

async function stageChanges(files: SiteFiles, out: string, staging: string): Promise<string[]> {
  const changed: string[] = [];
  let count = 0;
  for (const [path, read] of files) {
    // The lock stays fresh only while timers get their turn.
    if (++count % FILES_BETWEEN_PAUSES === 0) await setImmediate();
    const bytes = await read();
    const target = join(out, path);
    if (existsSync(target) && readFileSync(target).equals(bytes)) continue;
    writeFileSync(join(staging, String(changed.length)), bytes);
    changed.push(path);
  }
  return changed;
}

async function replaceSite(files: SiteFiles, out: string, staging: string): Promise<void> {
  const receipt = join(out, RECEIPT);
  const earlier = new Set(readFileSync(receipt, "utf8").split(/\r?\n/));
  const stale = [...listFiles(out)].filter((path) => earlier.has(path) && !files.has(path));
  const changed = await stageChanges(files, out, staging);
  const stageReceipt = (name: string, paths: string[]): string => {
    writeFileSync(join(staging, name), `${paths.sort().join("\n")}\n`);
    return join(staging, name);
  };
  const interim = stageReceipt("interim", [...files.keys(), ...stale]);
  const final = stageReceipt("final", [...files.keys()]);
  for (const folder of new Set(changed.map(dirname)))
    mkdirSync(join(out, folder), { recursive: true });

  // Only renames and removals follow, in an order that leaves a whole site after each.
  renameSync(interim, receipt);
  changed.forEach((path, at) => renameSync(join(staging, String(at)), join(out, path)));
  for (const path of stale) rmSync(join(out, path));
  for (const folder of new Set(stale.map((path) => dirname(join(out, path))))) {
    if (readdirSync(folder).length === 0) rmdirSync(folder);
  }
  renameSync(final, receipt);
}

function removeStaging(out: string): void {
  for (const name of readdirSync(out).filter((entry) => entry.startsWith(STAGING_PREFIX))) {
    rmSync(join(out, name), { recursive: true, force: true });
  }
}

/** Waits for any other build to finish with the folder. Gives the function that lets go of it. */
async function takeFolder(out: string, onWait: () => void): Promise<() => Promise<void>> {
  const options = { lockfilePath: join(out, LOCK), stale: STALE_LOCK_MS };
  for (let tries = 0; ; tries++) {
    try {
      return await lock(out, {
        ...options,
        onCompromised() {
          throw new InputError(`Another build took over ${out} while this one was stalled.`);
        },
      });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
      if (tries === 0) onWait();
      await setTimeout(100);
    }
  }
}

/** Updates a site in place. Unchanged files are not touched, nor are files that the user added. */
export async function writeSite(files: SiteFiles, out: string, onWait: () => void): Promise<void> {
  checkOutFolder(out);
  try {
    mkdirSync(out, { recursive: true });
    writeFileSync(join(out, RECEIPT), "", { flag: "a" });
    const release = await takeFolder(out, onWait);
    try {
      removeStaging(out);
      await replaceSite(files, out, mkdtempSync(join(out, STAGING_PREFIX)));
    } finally {
      removeStaging(out);
      await release();
    }
  } catch (error) {
    throw fileError(error, `Cannot write the site to ${out}`);
  }
}
