import { dirname } from "node:path";
import * as z from "zod";
import { parseJson } from "./files/parseJson";
import { readTextFile } from "./files/userFiles";
import { isUrl, registrySource, parseSource, within, type Source } from "./source";

const list = (item: z.ZodString): z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodString>>> =>
  z.array(item.min(1)).nullish();

const packageSchema = z.strictObject({
  name: z
    .string()
    .min(1)
    .describe(
      "The package that `versions` are taken from: gcp is short for @pulumi/gcp, and pypi:NAME is on PyPI.",
    ),
  versions: list(z.string()).describe(
    "Versions, tags or ranges on npm. With neither this nor `sources`, the latest.",
  ),
  sources: list(z.string()).describe(
    "Schema files, tarballs, folders, URLs or npm specs. Paths start at the catalog's folder.",
  ),
  typedDictsSince: z
    .string()
    .regex(/^v?(0|[1-9]\d{0,8})(\.(0|[1-9]\d{0,8})){2}$/, "expected a version such as 7.30.0")
    .nullish()
    .describe("The first version whose Python SDK has TypedDicts."),
  bridgeMetadata: z
    .string()
    .min(1)
    .nullish()
    .describe(
      "The provider's bridge-metadata.json, for Terraform names: a file or URL, maybe gzipped.",
    ),
  providerSource: z
    .string()
    .min(1)
    .nullish()
    .describe(
      "The Go source of the Terraform provider that the newest version bridges, for its rules: a folder, a tarball or a tarball's URL.",
    ),
});

export const catalogSchema = z
  .strictObject({ $schema: z.string().optional(), packages: z.array(packageSchema).nullable() })
  .meta({ title: "Fieldguide catalog", description: "The packages and versions of a site." });

/** A package's settings, as a catalog or a flag gives them. */
export interface PackageSettings {
  typedDictsSince?: string;
  /** A file or URL. */
  bridgeMetadata?: string;
  /** A folder, or a tarball's file or URL. */
  providerSource?: string;
}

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
  return (packages ?? []).map(({ name, versions, sources, typedDictsSince, ...files }) => ({
    sources: [
      ...(versions ?? (sources ? [] : ["latest"])).map((wanted) => registrySource(name, wanted)),
      ...(sources ?? []).map((source) => parseSource(source, folder)),
    ],
    settings: {
      typedDictsSince: typedDictsSince ?? undefined,
      bridgeMetadata: files.bridgeMetadata ? locate(files.bridgeMetadata) : undefined,
      providerSource: files.providerSource ? locate(files.providerSource) : undefined,
    },
  }));
}
