const FILLER = new Set(
  `a an and any are as at be been by can for from has have if in into is it its may must of on or
   should specified specifies that the this to used was when which will with`.split(/\s+/),
);

const LINK = /https?:\/\/[^\s)]+/g;
const WORD = /[\p{L}\p{N}]+/gu;

/** The words by which a text is found, in order and joined by spaces. Queries get the same care. */
export function descriptionWords(text: string): string {
  const words = text.toLowerCase().replace(LINK, "").match(WORD) ?? [];
  return words.filter((word) => !FILLER.has(word)).join(" ");
}
