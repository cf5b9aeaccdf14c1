/** Escapes the characters that a terminal would obey. Compact JSON stays valid and equal. */
export function terminalText(text: string): string {
  return text.replace(/[^\t\n]+/g, printable);
}

/** Like `terminalText`, for a place that has room for one line. */
export function terminalLine(text: string): string {
  return terminalText(text.replace(/\s+/g, " "));
}

import { once } from "node:events";
import type { Progress } from "../../acquire/progress";
import { printable } from "../../model/words/quote";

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

let task: string | undefined;

/** On a terminal, keeps the status up to date. A log gets one line for each piece of work. */
export function showProgress(progress: Progress | undefined): void {
  if (progress && !isLive && progress.task !== task) printNotice(`${progress.task}…`);
  if (progress ?? task) showStatus(progress ? `${progress.task}: ${progress.detail}` : "");
  task = progress?.task;
}

const CHUNK_LENGTH = 2 ** 16;

/** Writes to stdout, waiting for a slow reader. The process ends quietly if the reader leaves. */
export async function writeOutput(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** Streams lines of any number in constant memory. */
export async function writeLines(lines: Iterable<string>): Promise<void> {
  let chunk = "";
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    await writeOutput(chunk);
    chunk = "";
  }
  await writeOutput(chunk);
}

/** Prints a line to stdout while the status line may be showing. */
export function printResult(text: string): void {
  const shown = status;
  if (shown) showStatus("");
  process.stdout.write(`${text}\n`);
  if (shown) showStatus(shown);
}
