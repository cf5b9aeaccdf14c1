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

const metadataSchema = z.object({
  "auto-aliasing": z.object({ resources: historiesSchema, datasources: historiesSchema }),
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

/** Reads a bridged provider's `bridge-metadata.json` from a file or URL, gzipped or not. */
export async function loadTerraformNames(location: string): Promise<TerraformNames> {
  const label = isUrl(location) ? publicUrl(location) : location;
  const { bytes, keep } = await loadLocation(location);
  const text = decodeText(
    isGzipped(bytes) ? inflate(bytes, label, "gzip file", MAX_FILE_BYTES) : bytes,
  );
  const aliasing = parseJson(text, metadataSchema, label, "bridge metadata")["auto-aliasing"];
  keep();
  return {
    resource: namesByToken(aliasing.resources),
    function: namesByToken(aliasing.datasources),
  };
}
