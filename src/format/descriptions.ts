import { TextColumnWriter, textsIn, type TextColumn } from "./graph/textColumn";
import type { GetObject, ObjectId, PutObject } from "./siteIndex";

/**
 * The search words of each description of a version: a holder's, then its rows', in graph order.
 */
export type StoredDescriptions = TextColumn;

export interface TextsFile {
  texts: string[];
}

/** Versions have most descriptions in common, so in a site all but the newest borrow theirs. */
export interface BorrowedTexts {
  /** Each pool is a `TextsFile`. Texts are numbered across all the pools. */
  pools: ObjectId[];
  /** For each text of the version, its number less that of the text before it. */
  steps: number[];
}

/** The file that `VersionEntry.descriptionSearch` names. */
export type DescriptionSearchFile = Pick<TextColumn, "uses"> & (TextsFile | BorrowedTexts);

export function borrowTexts({ steps }: BorrowedTexts, pools: readonly TextsFile[]): string[] {
  const pooled = pools.flatMap(({ texts }) => texts);
  let at = 0;
  return steps.map((step) => pooled[(at += step)] ?? "");
}

export function joinDescriptions(parts: readonly StoredDescriptions[]): StoredDescriptions {
  const joined = new TextColumnWriter();
  for (const part of parts) {
    const nextText = textsIn(part);
    part.uses.forEach(() => joined.add(nextText()));
  }
  return joined.column;
}

/**
 * Takes the `descriptionSearch` of each of a package's versions, oldest
 * first, and gives one to use in place of each, so that a text is stored once for all of them.
 */
export function shareDescriptions(
  files: readonly ObjectId[],
  get: GetObject,
  put: PutObject,
): ObjectId[] {
  const newest = files.at(-1);
  if (newest === undefined || files.length === 1) return [...files];
  const newestTexts = get<TextsFile>(newest).texts;
  const numbers = new Map(newestTexts.map((text, at) => [text, at]));
  const olderTexts: string[] = [];
  const numberOf = (text: string): number => {
    const number = numbers.get(text) ?? newestTexts.length + olderTexts.push(text) - 1;
    numbers.set(text, number);
    return number;
  };

  const older = files.slice(0, -1).map((id) => {
    const { texts, uses } = get<StoredDescriptions>(id);
    return { uses, steps: texts.map(numberOf).map((n, at, all) => n - (all[at - 1] ?? 0)) };
  });
  const pools = [newest, put({ texts: olderTexts } satisfies TextsFile)];
  return [...older.map((file) => put({ ...file, pools } satisfies DescriptionSearchFile)), newest];
}
