import { existsSync } from "node:fs";
import { join } from "node:path";
import type { CatalogEntry } from "../../acquire/catalog";
import { PROJECT_FILES } from "../../acquire/files/projectFiles";
import { PACKAGE_ROOT } from "../../acquire/packageRoot";
import { parseSource } from "../../acquire/source";
import type { SiteIndexer } from "../../indexer/site/SiteIndexer";
import { readApp, type SiteFiles } from "../../indexer/site/siteFiles";
import { InputError } from "../../model/InputError";
import type { Project } from "../../project/findProject";
import type { SiteOptions } from "../flags";
import { showStatus } from "../terminal/output";

const DEFAULT_CATALOG = "schema-data/catalog.json";

function defaultCatalog(): string {
  return existsSync(DEFAULT_CATALOG) ? DEFAULT_CATALOG : join(PACKAGE_ROOT, DEFAULT_CATALOG);
}

export interface SitePlan {
  catalog: CatalogEntry[];
  app: SiteFiles;
  project: Project | undefined;
}

const isProjectFolder = (text: string): boolean =>
  PROJECT_FILES.some((name) => existsSync(join(text, name)));

/** A project's providers at their pins, and then the latest of each that a registry has. */
function projectCatalog({ pins }: Project): CatalogEntry[] {
  const latest = pins
    .filter(({ source }) => source.startsWith("npm:"))
    .map(({ npmName }) => `npm:${npmName}`);
  return [...pins.map(({ source }) => source), ...latest].map((text) => ({
    sources: [parseSource(text)],
    settings: {},
  }));
}

async function projectIn(texts: readonly string[]): Promise<Project | undefined> {
  const [folder, other] = texts.filter(isProjectFolder);
  if (folder === undefined) return undefined;
  if (other !== undefined)
    throw new InputError(`${folder} and ${other} are both projects. Give one.`);
  const project = (await import("../../project/findProject")).findProject(folder);
  if (project.pins.length === 0 && texts.length === 1)
    throw new InputError(`The project in ${folder} depends on no Pulumi provider.`);
  return project;
}

/** What `serve` or `build` was asked for. */
export async function planSite(texts: string[], options: SiteOptions): Promise<SitePlan> {
  const project = await projectIn(texts);
  const sources = texts.filter((text) => !isProjectFolder(text)).map((text) => parseSource(text));
  const given: CatalogEntry = { sources, settings: {} };
  const entries = [...(project ? projectCatalog(project) : []), given];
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
