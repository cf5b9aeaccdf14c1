import { gunzipSync } from "node:zlib";
import { z } from "zod";
import { decodeText } from "../../acquire/files/decodeText";
import { MAX_FILE_BYTES, tooLarge } from "../../acquire/files/limits";
import { parseJson } from "../../acquire/files/parseJson";
import { isGzipped } from "../../acquire/files/unpack";
import { readUserFile } from "../../acquire/files/userFiles";
import { publicUrl } from "../../acquire/registry/DownloadError";
import { fetchUrl } from "../../acquire/registry/fetchUrl";
import { isUrl } from "../../acquire/source";
import { InputError } from "../../model/InputError";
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

function inflate(bytes: Buffer, label: string): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_FILE_BYTES });
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge(label, MAX_FILE_BYTES, " when unpacked");
    throw new InputError(`${label} is not a whole gzip file: ${(error as Error).message}.`);
  }
}

/** Reads a bridged provider's `bridge-metadata.json` from a file or URL, gzipped or not. */
export async function loadTerraformNames(location: string): Promise<TerraformNames> {
  const label = isUrl(location) ? publicUrl(location) : location;
  const bytes = await (isUrl(location) ? fetchUrl(location) : readUserFile(location));
  const text = decodeText(isGzipped(bytes) ? inflate(bytes, label) : bytes);
  const aliasing = parseJson(text, metadataSchema, label, "bridge metadata")["auto-aliasing"];
  return {
    resource: namesByToken(aliasing.resources),
    function: namesByToken(aliasing.datasources),
  };
}
