import { existsSync } from "node:fs";
import { join } from "node:path";
import { indexSite, type SiteProgress } from "../indexer/site/indexSite";
import { readApp, siteFiles, type SiteFiles } from "../indexer/site/siteFiles";
import { InputError } from "../model/InputError";
import { parseSource } from "../sources/parseSource";
import type { CatalogEntry } from "../sources/readCatalog";
import type { SiteOptions } from "./siteCommand";
import { siteProgress } from "./siteProgress";
import { showStatus } from "./statusLine";

/** The bundle lies in lib/cli. */
const PACKAGE_ROOT = join(import.meta.dirname, "../..");
const DEFAULT_CATALOG = "schema-data/catalog.json";

function defaultCatalog(): string {
  return existsSync(DEFAULT_CATALOG) ? DEFAULT_CATALOG : join(PACKAGE_ROOT, DEFAULT_CATALOG);
}

async function catalogOf(texts: string[], options: SiteOptions): Promise<CatalogEntry[]> {
  const entries: CatalogEntry[] = [
    { sources: texts.map((text) => parseSource(text)), settings: {} },
  ];
  const path = options.catalog ?? (texts.length === 0 ? defaultCatalog() : undefined);
  if (path !== undefined) {
    const { readCatalog } = await import("../sources/readCatalog");
    entries.push(...(await readCatalog(path)));
    if (entries.every(({ sources }) => sources.length === 0)) {
      throw new InputError(`${path} lists no versions.`);
    }
  }
  return entries.map(({ sources, settings }) => ({
    sources,
    settings: { ...settings, bridgeMetadata: settings.bridgeMetadata ?? options.bridgeMetadata },
  }));
}

/** Indexes what `serve` or `build` was asked for, showing its progress. */
export async function loadSite(
  texts: string[],
  options: SiteOptions,
  onFailure: SiteProgress["failed"],
): Promise<SiteFiles> {
  const catalog = await catalogOf(texts, options);
  const app = readApp(join(PACKAGE_ROOT, "lib/app"));
  const site = await indexSite(catalog, siteProgress(onFailure));
  showStatus("");
  if (site.index.packages.length === 0) throw new InputError("No source could be read.");
  return siteFiles(site, app);
}
