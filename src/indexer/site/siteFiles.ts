import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../../acquire/files/folders";
import { SITE_INDEX_PATH } from "../../format/siteIndex";
import { InputError } from "../../model/InputError";
import type { Site } from "./SiteIndexer";

/** Each file of a site by its path, read on demand. A file comes after those it refers to. */
export type SiteFiles = ReadonlyMap<string, () => Buffer | Promise<Buffer>>;

export const PAGE_PATH = "index.html";

/** The compiled app, read at once so that recompiling it cannot disturb a running server. */
export function readApp(folder: string): SiteFiles {
  if (!existsSync(join(folder, PAGE_PATH))) {
    throw new InputError(`The app is missing from ${folder}. In a checkout, run: npm run compile`);
  }
  const paths = [...listFiles(folder)].filter((path) => path !== PAGE_PATH);
  return new Map(
    [...paths, PAGE_PATH].map((path) => {
      const bytes = readFileSync(join(folder, path));
      return [path, () => bytes];
    }),
  );
}

export function siteFiles({ index, objects }: Site, app: SiteFiles): SiteFiles {
  return new Map([
    ...objects.files(),
    ...app,
    [SITE_INDEX_PATH, () => Buffer.from(JSON.stringify(index))],
  ]);
}
