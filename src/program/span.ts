import { compareText } from "../model/words/text";

/** A run of a file's text. Lines and columns count from 1, and the end is just past its last character. */
export interface Span {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** For what concerns a whole file, or a whole line of it. */
export function lineStart(file: string, line = 1): Span {
  return { file, line, column: 1, endLine: line, endColumn: 1 };
}

type Located = Pick<Span, "file" | "line"> & Partial<Span>;

export function byPosition(a: Located, b: Located): number {
  return compareText(a.file, b.file) || a.line - b.line || (a.column ?? 0) - (b.column ?? 0);
}

/** Gives the offset at which each line of a text starts. */
export function lineOffsets(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return starts;
}
