/** Control characters other than tab and newline, and the marks that reorder text. */
const UNSAFE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Shows what a terminal would obey as a visible escape. Also keeps compact JSON valid and equal. */
export function terminalText(text: string): string {
  return text.replace(UNSAFE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Like `terminalText`, for a place that has room for one line. */
export function terminalLine(text: string): string {
  return terminalText(text.replace(/\s+/g, " "));
}
