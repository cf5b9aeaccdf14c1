import type { Language } from "../../model/languages";
import type { Prose } from "../../model/prose";
import { resolveNames } from "./resolveNames";
import type { Block } from "./splitBlocks";
import { tidyProse } from "./tidyProse";

function textIn(blocks: readonly Block[], language: Language): string {
  return blocks
    .filter((block) => !block.translation || block.fence === language)
    .map((block) => {
      const text = resolveNames(block.text, language);
      return block.fence === undefined ? tidyProse(text) : text;
    })
    .filter((text) => text !== "")
    .join("\n\n")
    .trim();
}

function dependsOnLanguage({ text, translation }: Block): boolean {
  return translation === true || text.includes("pulumi-lang-") || text.includes("{{%");
}

/** The cleaned text of each language, or nothing where no text is left. */
export function proseOf(blocks: readonly Block[]): Prose | undefined {
  const text = textIn(blocks, "typescript");
  const python = blocks.some(dependsOnLanguage) ? textIn(blocks, "python") : text;
  if (python !== text) return { text, python };
  return text === "" ? undefined : { text };
}
