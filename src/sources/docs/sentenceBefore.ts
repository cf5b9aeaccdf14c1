const LOOK_BACK = 240;
const SENTENCE_BREAK = /[.!?]["`)]?\s+|\n\s*\n/;

/** The words of the sentence that lead up to an offset, as far as they are near. */
export function sentenceBefore(text: string, offset: number): string {
  const near = text.slice(Math.max(0, offset - LOOK_BACK), offset);
  return near.split(SENTENCE_BREAK).at(-1) ?? "";
}

/** A list item speaks of one value or sub-field, not of the field itself. */
export function isInListItem(text: string, offset: number): boolean {
  const near = text.slice(Math.max(0, offset - LOOK_BACK * 4), offset);
  const line = near.slice(near.lastIndexOf("\n") + 1);
  return /^\s*(?:[*-]|\d+\.) /.test(line) || /(?:^|\n)[*-] `\w+` - /.test(near);
}
