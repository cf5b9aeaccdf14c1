import type { ObjectId } from "./siteIndex";

// `VersionEntry.search` names a `StoredNames`, which src/search/storedIndex.ts declares.

/** The distinct descriptions of a version, or of several, reduced to the words that find them. */
export interface TextsFile {
  texts: string[];
}

/** Versions have most descriptions in common, so in a site all but the newest borrow theirs. */
export interface BorrowedTexts {
  /** Each is a `TextsFile`. Their texts are numbered through. */
  pools: ObjectId[];
  /** For each text of the version, its number less that of the text before it. */
  steps: number[];
}

/** What `VersionEntry.descriptionSearch` names. `uses` says where each text stands in the graph. */
export type DescriptionSearchFile = { uses: number[] } & (TextsFile | BorrowedTexts);

export function borrowTexts({ steps }: BorrowedTexts, pools: readonly TextsFile[]): string[] {
  const pooled = pools.flatMap(({ texts }) => texts);
  let at = 0;
  return steps.map((step) => pooled[(at += step)] ?? "");
}
