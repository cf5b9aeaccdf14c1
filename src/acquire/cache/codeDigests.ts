import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../packageRoot";

/** Digests of the code that makes a version's record, and of the code that makes a site. */
export type CodeDigests = Record<"version" | "site", string>;

export const CODE_DIGESTS_PATH = join(PACKAGE_ROOT, "lib/cli/digests.json");

let digests: CodeDigests | undefined;

/** Part of every cache key, so that changed code never serves what its predecessor made. */
export function codeDigests(): CodeDigests {
  return (digests ??= JSON.parse(readFileSync(CODE_DIGESTS_PATH, "utf8")) as CodeDigests);
}
