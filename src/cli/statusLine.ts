import { terminalLine, terminalText } from "./terminalText";

const CLEAR_LINE = "\r\x1b[K";
const isLive = process.stderr.isTTY && process.env.TERM !== "dumb";

let status = "";

/** Shows what is going on, beneath the notices and only on a terminal. An empty text removes it. */
export function showStatus(text: string): void {
  if (!isLive) return;
  status = terminalLine(text).slice(0, (process.stderr.columns || 80) - 1);
  process.stderr.write(CLEAR_LINE + status);
}

/** Prints a line that stays, to stderr. */
export function printNotice(text: string): void {
  process.stderr.write(`${status && CLEAR_LINE}${terminalText(text)}\n${status}`);
}
