import { splitAtFences } from "../../model/words/fences";

/** A tool's answer: Markdown for a model to read, and the same as data. */
export interface Answer {
  markdown: string;
  data: Record<string, unknown>;
}

/** The limit for each of an answer's two forms: about 3,000 tokens. */
export const MAX_CHARACTERS = 12_000;

/** The first items of a list, as many as fit in `characters` of JSON. */
export function itemsWithin<Item>(items: readonly Item[], characters: number): Item[] {
  let left = characters;
  const end = items.findIndex((item) => (left -= JSON.stringify(item).length + 1) < 0);
  return end < 0 ? [...items] : items.slice(0, end);
}

/** Cuts Markdown at a line, closes a block of code that this leaves open, and says how to go on. */
export function textWithin(markdown: string, characters: number, howToGoOn: string): string {
  if (markdown.length <= characters) return markdown;
  const start = markdown.slice(0, characters - howToGoOn.length - 30);
  const kept = start.slice(0, Math.max(start.lastIndexOf("\n"), 0) || undefined);
  const fence = splitAtFences(`${kept}\n`).at(-2)?.fenced?.missingFence;
  const closing = fence ? `\n${fence}` : "";
  return `${kept}${closing}\n\n(Cut short. ${howToGoOn})`;
}
