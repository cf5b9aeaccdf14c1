import type { Scalar } from "../model/types";
import type { Lexicon } from "./print/Lexicon";
import { byPosition, lineOffsets, type Span } from "./span";

/** A change to a program that keeps its meaning. Names are as the program spells them. */
export type Edit = { span: Span } & (
  | { kind: "rename"; from: string; to: string }
  /** `from` guards against a span that holds an expression, and not the literal itself. */
  | { kind: "literal"; from: Scalar; to: Scalar }
);

/** The text under an edit's span, with what stands on either side of it. */
export interface Surroundings {
  before: string;
  text: string;
  after: string;
}

/** Gives the text that takes the span's place, or nothing where the code is not as the edit expects. */
export type Editor = (edit: Edit, around: Surroundings) => string | undefined;

/** An editor for languages whose names are bare or quoted. `shorthand` rewrites a bare one that does two jobs. */
export function editorFor(
  lexicon: Lexicon,
  shorthand?: (from: string, to: string, around: Surroundings) => string | undefined,
): Editor {
  return (edit, around) => {
    const { text } = around;
    if (edit.kind === "literal")
      return text === lexicon.literal(edit.from) ? lexicon.literal(edit.to) : undefined;
    if (!/^[\w$]+$/.test(edit.to)) return undefined;
    if (text === edit.from) return shorthand?.(edit.from, edit.to, around) ?? edit.to;
    return /^(["'])(.*)\1$/.exec(text)?.[2] === edit.from ? text[0] + edit.to + text[0] : undefined;
  };
}

/** Makes the edits of one file, and keeps everything else. Of two that overlap, the first is made. */
export function applyEdits(source: string, edits: readonly Edit[], editor: Editor): string {
  const starts = lineOffsets(source);
  const offsetOf = (line: number, column: number): number =>
    (starts[line - 1] ?? source.length) + column - 1;
  let [edited, done] = ["", 0];
  for (const edit of edits.toSorted((a, b) => byPosition(a.span, b.span))) {
    const { line, column, endLine, endColumn } = edit.span;
    const [from, to] = [offsetOf(line, column), offsetOf(endLine, endColumn)];
    const around = {
      before: source.slice(0, from),
      text: source.slice(from, to),
      after: source.slice(to),
    };
    const text = from < done ? undefined : editor(edit, around);
    if (text === undefined) continue;
    edited += source.slice(done, from) + text;
    done = to;
  }
  return edited + source.slice(done);
}
