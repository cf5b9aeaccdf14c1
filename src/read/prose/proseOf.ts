import { BASE_LANGUAGE, byLanguage, type Language } from "../../model/language";
import type { Prose } from "../../model/prose";
import { hasNames, resolveNames } from "./resolveNames";
import type { DocPiece } from "./splitBlocks";
import { tidyProse } from "./tidyProse";

/** Without a language, for blocks that read the same in all. */
function cleanedIn(blocks: readonly DocPiece[], language?: Language): string {
  let joined = "";
  for (const { text, fence, translation } of blocks) {
    if (translation && fence !== language) continue;
    const named = language ? resolveNames(text, language) : text;
    const cleaned = fence === undefined ? tidyProse(named) : named;
    if (cleaned !== "") joined = joined === "" ? cleaned.trimStart() : `${joined}\n\n${cleaned}`;
  }
  return joined;
}

/** The cleaned text of each language, or nothing where no text is left. */
export function proseOf(blocks: readonly DocPiece[]): Prose | undefined {
  const differs = blocks.some(({ text, translation }) => translation === true || hasNames(text));
  const text = cleanedIn(blocks, differs ? BASE_LANGUAGE : undefined);
  const textIn =
    differs &&
    byLanguage((language) => {
      const own = language === BASE_LANGUAGE ? text : cleanedIn(blocks, language);
      return own === text ? undefined : own;
    });
  if (textIn) return { text, textIn };
  return text === "" ? undefined : { text };
}
