import { existsSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { replaceFile } from "../../src/acquire/files/folders";

/** Providers, their answers and whatever else is slow to get, so that a second run does only what is new. */
export const WORK_FOLDER = join(tmpdir(), "fieldguide-rules");

/** JSON data that is made once for each key. */
export async function kept<Data>(key: string, make: () => Data | Promise<Data>): Promise<Data> {
  const path = join(WORK_FOLDER, key);
  if (!existsSync(path)) replaceFile(path, gzipSync(JSON.stringify(await make()), { level: 1 }));
  return JSON.parse(gunzipSync(readFileSync(path)).toString()) as Data;
}
