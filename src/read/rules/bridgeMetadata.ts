import * as z from "zod";
import { decodeText } from "../../acquire/files/decodeText";
import { inflate, isGzipped } from "../../acquire/files/gzip";
import { MAX_FILE_BYTES } from "../../acquire/files/limits";
import { parseJson } from "../../acquire/files/parseJson";
import { loadLocation } from "../../acquire/openSource";
import { publicUrl } from "../../acquire/registry/DownloadError";
import { isUrl } from "../../acquire/source";
import type { TerraformNames } from "../settings";

const historiesSchema = z
  .record(
    z.string(),
    z.object({ current: z.string(), past: z.array(z.object({ name: z.string() })).nullish() }),
  )
  .nullish();

const namesSchema = z.record(z.string(), z.string()).nullish();
const formerSchema = z
  .record(z.string(), z.object({ renames: z.array(z.string()).nullish() }))
  .nullish();

/** A provider has `auto-aliasing` or `renames`, as the bridge's version and options have it. */
const metadataSchema = z
  .object({
    "auto-aliasing": z
      .object({ resources: historiesSchema, datasources: historiesSchema })
      .optional(),
    "auto-settings": z.object({ resources: formerSchema, datasources: formerSchema }).optional(),
    renames: z.object({ resources: namesSchema, functions: namesSchema }).optional(),
  })
  .refine((metadata) => metadata["auto-aliasing"] ?? metadata.renames, {
    path: ["auto-aliasing"],
    message: "expected this or `renames`",
  });

/** Former tokens serve older versions. They come first, so that a current one wins over them. */
function namesByToken(histories: z.infer<typeof historiesSchema>): [string, string][] {
  const entries = Object.entries(histories ?? {});
  return [
    ...entries.flatMap(([name, { past }]) =>
      (past ?? []).map((old): [string, string] => [old.name, name]),
    ),
    ...entries.map(([name, { current }]): [string, string] => [current, name]),
  ];
}

function formerNames(settings: z.infer<typeof formerSchema>): [string, string][] {
  return Object.entries(settings ?? {}).flatMap(([name, { renames }]) =>
    (renames ?? []).map((token): [string, string] => [token, name]),
  );
}

export function parseTerraformNames(text: string, label: string): TerraformNames {
  const metadata = parseJson(text, metadataSchema, label, "bridge metadata");
  const { "auto-aliasing": aliasing, "auto-settings": settings, renames } = metadata;
  return {
    resource: [
      ...formerNames(settings?.resources),
      ...Object.entries(renames?.resources ?? {}),
      ...namesByToken(aliasing?.resources),
    ],
    function: [
      ...formerNames(settings?.datasources),
      ...Object.entries(renames?.functions ?? {}),
      ...namesByToken(aliasing?.datasources),
    ],
  };
}

/** Reads a bridged provider's `bridge-metadata.json` from a file or URL, gzipped or not. */
export async function loadTerraformNames(location: string): Promise<TerraformNames> {
  const label = isUrl(location) ? publicUrl(location) : location;
  const { bytes, keep } = await loadLocation(location);
  const text = decodeText(
    isGzipped(bytes) ? inflate(bytes, label, "gzip file", MAX_FILE_BYTES) : bytes,
  );
  const names = parseTerraformNames(text, label);
  keep();
  return names;
}
