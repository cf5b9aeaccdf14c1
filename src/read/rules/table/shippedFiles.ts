import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { digestOf } from "../../../acquire/cache/digestOf";
import { PACKAGE_ROOT } from "../../../acquire/packageRoot";
import { getOrMake } from "../../../model/plainData";

const FOLDER = join(PACKAGE_ROOT, "schema-data");
const SUFFIX = "-rules.jsonl.gz";

export function tablePath(packageName: string): string {
  return join(FOLDER, packageName + SUFFIX);
}

export interface ShippedFile {
  bytes: Buffer;
  /** Joins the key of whatever the table may have gone into. */
  digest: string;
}

const files = new Map<string, ShippedFile | undefined>();

/** A package's own table of rules, still packed. No other package's is touched. */
export function tableFile(packageName: string): ShippedFile | undefined {
  return getOrMake(files, packageName, () => {
    // The name is a source's own text, so it must be a whole entry of the folder, and no path.
    if (!readdirSync(FOLDER).includes(packageName + SUFFIX)) return undefined;
    const bytes = readFileSync(tablePath(packageName));
    return { bytes, digest: digestOf(bytes) };
  });
}
