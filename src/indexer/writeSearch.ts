import type { PutObject, VersionEntry } from "../format/siteIndex";
import type { Package } from "../model/package";

export function writeSearch(
  pkg: Package,
  put: PutObject,
): Pick<VersionEntry, "search" | "descriptionSearch"> {
  const empty = put({ version: pkg.version });
  return { search: empty, descriptionSearch: empty };
}
