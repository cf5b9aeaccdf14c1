import { existsSync } from "node:fs";
import { join } from "node:path";
import type { CatalogEntry } from "../../acquire/catalog";
import { PACKAGE_ROOT } from "../../acquire/packageRoot";
import { parseSource } from "../../acquire/source";
import { indexSite, type SiteProgress } from "../../build/site/indexSite";
import { readApp, siteFiles, type SiteFiles } from "../../build/site/siteFiles";
import { InputError } from "../../model/InputError";
import type { SiteOptions } from "../flags";
import { showStatus } from "../terminal/output";
import { siteProgress } from "../terminal/siteProgress";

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
    const { readCatalog } = await import("../../acquire/catalog");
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
  onArrival?: (soFar: () => SiteFiles) => void,
): Promise<SiteFiles> {
  const catalog = await catalogOf(texts, options);
  const app = readApp(join(PACKAGE_ROOT, "lib/app"));
  const site = await indexSite(
    catalog,
    siteProgress(onFailure),
    onArrival && ((soFar) => onArrival(() => siteFiles(soFar(), app))),
  );
  showStatus("");
  if (site.index.packages.length === 0) throw new InputError("No source could be read.");
  return siteFiles(site, app);
}
