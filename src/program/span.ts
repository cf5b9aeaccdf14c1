import { compareText } from "../model/words/text";

/** A run of a file's text. Lines and columns count from 1, and the end is just past its last character. */
export interface Span {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** The span of a finding on a whole file, or on a whole line of it. */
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

/** Gives the span between two offsets of a file's text. */
export function locator(text: string, file: string): (from: number, to: number) => Span {
  const starts = lineOffsets(text);
  function lineOf(offset: number): number {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }
  return (from, to) => {
    const [first, last] = [lineOf(from), lineOf(to)];
    return {
      file,
      line: first + 1,
      column: from - (starts[first] ?? 0) + 1,
      endLine: last + 1,
      endColumn: to - (starts[last] ?? 0) + 1,
    };
  };
}
