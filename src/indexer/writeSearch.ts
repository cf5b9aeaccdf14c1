import type { DescriptionSearchFile } from "../format/search";
import type { PutObject, VersionEntry } from "../format/siteIndex";
import type { Package } from "../model/package";
import { encodeDescriptions } from "../search/encodeDescriptions";
import { encodeNames } from "../search/encodeNames";
import { layOutHolders } from "../search/layOutHolders";

export function writeSearch(
  pkg: Package,
  put: PutObject,
): Pick<VersionEntry, "search" | "descriptionSearch"> {
  const holders = layOutHolders(pkg);
  const runs = encodeDescriptions(holders).map((run) => put(run));
  return {
    search: put(encodeNames(pkg, holders)),
    descriptionSearch: put({ runs } satisfies DescriptionSearchFile),
  };
}
