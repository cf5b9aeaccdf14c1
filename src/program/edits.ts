import type { Scalar } from "../model/types";
import { lineOffsets, type Span } from "./span";

/**
 * A change to a program that keeps its meaning. Names are as the program spells them. An edit of a
 * value has the span of its key, so that only a value that is written out there is ever changed.
 */
export type Edit = { span: Span } & (
  | {
      kind: "rename";
      /**
       * A member is named from the SDK's root, and its span covers the last name. A path's span is
       * a whole string.
       */
      role: "key" | "read" | "member" | "path";
      from: string;
      to: string;
    }
  /** The value's one literal, or those of its list. */
  | { kind: "retype"; literals: { from: Scalar; to: Scalar }[] }
  /** A list of one becomes its item, or the reverse. */
  | { kind: "unwrap" | "wrap" }
);

/** A run of a text, by its offsets. */
export interface Range {
  start: number;
  end: number;
}

export interface Replacement extends Range {
  text: string;
}

/** Turns an edit into replacements. Gives nothing where the code is not as the edit expects. */
export type Editor = (edit: Edit, source: string, range: Range) => Replacement[] | undefined;

/** Gives a function that turns one finding's edits into replacements: all of them, or else none. */
export function editsIn(
  source: string,
  editor: Editor,
): (edits: readonly Edit[]) => Replacement[] | undefined {
  const starts = lineOffsets(source);
  const offsetOf = (line: number, column: number): number =>
    (starts[line - 1] ?? source.length) + column - 1;
  return (edits) => {
    const each = edits.map((edit) => {
      const { line, column, endLine, endColumn } = edit.span;
      return editor(edit, source, {
        start: offsetOf(line, column),
        end: offsetOf(endLine, endColumn),
      });
    });
    return each.every((one) => one !== undefined) ? each.flat() : undefined;
  };
}

/** A replacement that comes twice is made once. Deletions may overlap, as those of nested lists' indentation do. */
export function replaceAll(source: string, replacements: readonly Replacement[]): string {
  const distinct = new Map(replacements.map((one) => [`${one.start} ${one.end} ${one.text}`, one]));
  let [edited, done] = ["", 0];
  for (const { start, end, text } of [...distinct.values()].sort(
    (a, b) => a.start - b.start || a.end - b.end,
  )) {
    edited += source.slice(done, Math.max(done, start)) + (start < done ? "" : text);
    done = Math.max(done, end);
  }
  return edited + source.slice(done);
}

/** Makes one finding's edits, if they all fit, and keeps everything else. */
export function applyEdits(source: string, edits: readonly Edit[], editor: Editor): string {
  return replaceAll(source, editsIn(source, editor)(edits) ?? []);
}
