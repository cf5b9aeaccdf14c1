const MAX_LENGTH = 240;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs))[.!?](?=\s|$)/;
const BLOCK_END = /\n[ \t]*(?:\n|(?=[*-] ))/;
const CALLOUT = /^\s*(?:>|~>|->|!>|#|```)/;

/** The start of a Markdown description as one line of plain text. Warning boxes are passed over. */
export function firstSentence(markdown: string): string {
  const paragraphs = markdown.split(BLOCK_END, 8);
  const paragraph =
    paragraphs.find((text) => text.trim() && !CALLOUT.test(text)) ?? paragraphs[0] ?? "";
  const plain = paragraph
    .slice(0, MAX_LENGTH * 4)
    .replace(/!?\[([^\]]*)\]\([^)]*\)/g, "$1")
    .replace(/`|\*\*|^\s*[>#]+/gm, "")
    .replace(/\s+/g, " ")
    .trim();
  const end = plain.search(SENTENCE_END);
  const sentence = end < 0 ? plain : plain.slice(0, end + 1);
  return sentence.length > MAX_LENGTH ? `${sentence.slice(0, MAX_LENGTH - 1)}…` : sentence;
}
