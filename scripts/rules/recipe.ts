import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../src/acquire/packageRoot";
import type { TableHeader } from "../../src/read/rules/table/tableFile";
import type { Hints } from "./asking/Inquiry";

// A recipe, schema-data/PACKAGE-rules.json, says how a package's table is made.

export type Header = Omit<TableHeader, "revisions">;

/** For a package whose repository names the provider's commit in each release. */
export interface EveryReleaseRecipe extends Header {
  /** In the Pulumi repository. */
  bridgeMetadata: string;
  /** `{major}` is the provider's. */
  guides: { file: string; url: string; since: number; pulumiMajorIsAheadBy: number };
}

/** One release of the provider, whose binary is asked or whose source is read. */
export type ChosenRelease = ({ ask: string } | { read: string }) & {
  /** A range of the package's versions. Those whose members and fields fit best are paired with it. */
  pulumi: string;
  /** Where no published version bridges it, the name to give it. The best fit then only borrows. */
  standsFor?: string;
};

export interface ChosenReleasesRecipe extends Header {
  /** Oldest first. */
  releases: ChosenRelease[];
  asking?: Hints;
  /** Terraform names by member id, where names and fields would mislead. Null means none. */
  members?: Record<string, string | null>;
}

export function readRecipe(packageName: string): EveryReleaseRecipe | ChosenReleasesRecipe {
  const path = join(PACKAGE_ROOT, "schema-data", `${packageName}-rules.json`);
  return JSON.parse(readFileSync(path, "utf8")) as EveryReleaseRecipe | ChosenReleasesRecipe;
}
