import { dirname } from "node:path";
import { catalogSchema } from "./catalogSchema";
import { parseJson } from "./files/parseJson";
import { readTextFile } from "./files/readTextFile";
import type { PackageSettings } from "./loadSettings";
import { isUrl, npmSource, parseSource, within, type Source } from "./parseSource";

/** The sources of one package, with the settings that they share. */
export interface CatalogEntry {
  sources: Source[];
  settings: PackageSettings;
}

export async function readCatalog(path: string): Promise<CatalogEntry[]> {
  const { packages } = parseJson(await readTextFile(path), catalogSchema, path, "a catalog");
  const folder = dirname(path);
  const locate = (location: string): string =>
    isUrl(location) ? location : within(folder, location);
  return (packages ?? []).map(({ name, versions, sources, typedDictsSince, bridgeMetadata }) => ({
    sources: [
      ...(versions ?? (sources ? [] : ["latest"])).map((wanted) => npmSource(name, wanted)),
      ...(sources ?? []).map((source) => parseSource(source, folder)),
    ],
    settings: {
      typedDictsSince: typedDictsSince ?? undefined,
      bridgeMetadata: bridgeMetadata ? locate(bridgeMetadata) : undefined,
    },
  }));
}
