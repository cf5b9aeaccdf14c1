import { BASE_LANGUAGE, type Language } from "../../languages/naming";
import type { Prose } from "../../model/prose";
import { hasNames, resolveNames } from "./resolveNames";
import type { Block } from "./splitBlocks";
import { tidyProse } from "./tidyProse";

/** Without a language, for blocks that read the same in all. */
function textIn(blocks: readonly Block[], language?: Language): string {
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
export function proseOf(blocks: readonly Block[]): Prose | undefined {
  const differs = blocks.some(({ text, translation }) => translation === true || hasNames(text));
  const text = textIn(blocks, differs ? BASE_LANGUAGE : undefined);
  const python = differs ? textIn(blocks, "python") : text;
  if (python !== text) return { text, python };
  return text === "" ? undefined : { text };
}
