import type { DescriptionSearchFile, TextsFile } from "../../format/search";
import type { ObjectId, PutObject, VersionEntry } from "../../format/siteIndex";
import type { Package } from "../../model/package";
import { encodeDescriptions } from "../../search/index/encodeDescriptions";
import { encodeNames } from "../../search/index/encodeNames";
import { layOutHolders } from "../../search/index/layOutHolders";
import type { StoredDescriptions } from "../../search/index/storedIndex";

export function writeSearch(
  pkg: Package,
  put: PutObject,
): Pick<VersionEntry, "search" | "descriptionSearch"> {
  const holders = layOutHolders(pkg);
  return {
    search: put(encodeNames(pkg, holders)),
    descriptionSearch: put(encodeDescriptions(holders) satisfies DescriptionSearchFile),
  };
}

/**
 * Takes the `descriptionSearch` that `writeSearch` gave for each of a package's versions, oldest
 * first, and gives one to use in place of each, so that a text is stored once for all of them.
 */
export function shareDescriptions(
  files: readonly ObjectId[],
  read: (id: ObjectId) => unknown,
  put: PutObject,
): ObjectId[] {
  const newest = files.at(-1);
  if (newest === undefined || files.length === 1) return [...files];
  const newestTexts = (read(newest) as TextsFile).texts;
  const numbers = new Map(newestTexts.map((text, at) => [text, at]));
  const olderTexts: string[] = [];
  const numberOf = (text: string): number => {
    const number = numbers.get(text) ?? newestTexts.length + olderTexts.push(text) - 1;
    numbers.set(text, number);
    return number;
  };

  const older = files.slice(0, -1).map((id) => {
    const { texts, uses } = read(id) as StoredDescriptions;
    return { uses, steps: texts.map(numberOf).map((n, at, all) => n - (all[at - 1] ?? 0)) };
  });
  const pools = [newest, put({ texts: olderTexts } satisfies TextsFile)];
  return [...older.map((file) => put({ ...file, pools } satisfies DescriptionSearchFile)), newest];
}
