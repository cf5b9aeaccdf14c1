import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import type { CatalogEntry } from "../../acquire/catalog";
import { PACKAGE_ROOT } from "../../acquire/packageRoot";
import { parseSource } from "../../acquire/source";
import type { SiteIndexer } from "../../indexer/site/SiteIndexer";
import { readApp, type SiteFiles } from "../../indexer/site/siteFiles";
import { InputError } from "../../model/InputError";
import type { Language } from "../../model/language";
import type { SiteOptions } from "../flags";
import { showStatus } from "../terminal/output";

const DEFAULT_CATALOG = "schema-data/catalog.json";

function defaultCatalog(): string {
  return existsSync(DEFAULT_CATALOG) ? DEFAULT_CATALOG : join(PACKAGE_ROOT, DEFAULT_CATALOG);
}

export interface SitePlan {
  catalog: CatalogEntry[];
  app: SiteFiles;
  /** The folder of projects that is served, with the SOURCEs that it is checked for. */
  project: { dir: string; language: Language; to: string[] } | undefined;
}

/** Plans the site that `serve` or `build` was asked for. */
export async function planSite(
  texts: string[],
  options: SiteOptions & { to?: string[] },
): Promise<SitePlan> {
  const { to = [] } = options;
  const folders = texts.filter((text) => existsSync(text) && statSync(text).isDirectory());
  const served =
    folders.length > 0
      ? await (await import("./servedFolder")).servedFolder(folders, to)
      : undefined;
  if (!served && to.length > 0) throw new InputError("--to needs the folder of a project.");
  if (served?.sources.length === 0 && texts.length === 1) throw new InputError(served.whyNoSources);
  const project = served && { dir: served.dir, language: served.language, to };
  const sources = texts.filter((text) => text !== served?.label).map((text) => parseSource(text));
  const given: CatalogEntry = { sources, settings: {} };
  const pinned = (served?.sources ?? []).map((text) => ({
    sources: [parseSource(text)],
    settings: {},
  }));
  const entries: CatalogEntry[] = [...pinned, given];
  const path = options.catalog ?? (texts.length === 0 ? defaultCatalog() : undefined);
  if (path !== undefined) {
    const { readCatalog } = await import("../../acquire/catalog");
    entries.push(...(await readCatalog(path)));
    if (entries.every((entry) => entry.sources.length === 0))
      throw new InputError(`${path} lists no versions.`);
  }
  const described = sources.length > 0 ? given : entries.find((entry) => entry.sources.length > 0);
  const catalog = entries.map((entry) => ({
    ...entry,
    settings: {
      ...entry.settings,
      bridgeMetadata: entry.settings.bridgeMetadata ?? options.bridgeMetadata,
      providerSource:
        entry.settings.providerSource ?? (entry === described ? options.providerSource : undefined),
    },
  }));
  return { catalog, app: readApp(join(PACKAGE_ROOT, "lib/app")), project };
}

export async function indexAll(indexer: SiteIndexer, { catalog }: SitePlan): Promise<void> {
  await indexer.add(catalog);
  showStatus("");
  if (indexer.isEmpty) throw new InputError("No source could be read.");
}
