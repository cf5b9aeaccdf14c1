import type { Scalar } from "../types";

const MAX_LENGTH = 200;
const MAX_ITEMS = 8;

/** Controls, line separators, and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Escapes the characters that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, unicodeEscape);
}

/** A package's text as a Markdown code span, in which it can be neither markup, link nor mention. */
export function codeSpan(text: string): string {
  return `\`${printable(text).replaceAll("`", "'") || '""'}\``;
}

/** A package's text within a message: on one line, and cut short where it is long. */
export function quote(value: Scalar): string {
  const line = String(value).replace(/\s+/g, " ").trim();
  return codeSpan(line.length > MAX_LENGTH ? `${line.slice(0, MAX_LENGTH - 1)}…` : line);
}

export function quoteList(values: readonly Scalar[]): string {
  const shown = values.slice(0, MAX_ITEMS).map(quote).join(", ");
  return values.length > MAX_ITEMS ? `${shown} and ${values.length - MAX_ITEMS} more` : shown;
}
