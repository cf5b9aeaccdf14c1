import type { Span } from "../span";

// Code with the places where it may break, after Wadler's "prettier printer". A language builds a
// layout, and `printLayout` fits it to the width. This one is `[1, 2]` if that fits, and else has a
// line for each item and a trailing comma:
//
//   group("[", indent(SOFT, "1", ",", LINE, "2", ifBroken(",")), SOFT, "]")

interface Traits {
  /** Whether the layout can never stand on one line, so that every group around it breaks. */
  isTall: boolean;
  canBreak: boolean;
}

/** One of a choice's layouts, which is taken if its first lines pass a test. */
export interface Candidate {
  layout: Layout;
  lines: number;
  test: (line: string, width: number) => boolean;
}

export type Layout =
  | string
  | readonly Layout[]
  | (Traits &
      (
        | { kind: "group" | "indent"; body: Layout }
        /** A new line if its group is broken, and else `flat`. */
        | { kind: "break"; flat: string }
        | { kind: "ifBroken"; text: string }
        | { kind: "choice"; candidates: Candidate[]; otherwise: Layout }
        /** Notes where a line of the program that was translated has ended up. */
        | { kind: "mark"; sourceLine: number }
      ));

export const isSequence = (layout: Layout): layout is readonly Layout[] => Array.isArray(layout);

function has(trait: keyof Traits, layout: Layout): boolean {
  if (typeof layout === "string") return trait === "isTall" && layout.includes("\n");
  return isSequence(layout) ? layout.some((part) => has(trait, part)) : layout[trait];
}

export const canBreak = (layout: Layout): boolean => has("canBreak", layout);

const traitsOf = (layout: Layout): Traits => ({
  isTall: has("isTall", layout),
  canBreak: canBreak(layout),
});

const SOLID: Traits = { isTall: false, canBreak: false };

export const SOFT: Layout = { kind: "break", flat: "", isTall: false, canBreak: true };
export const LINE: Layout = { kind: "break", flat: " ", isTall: false, canBreak: true };
export const HARD: Layout = { kind: "break", flat: "", isTall: true, canBreak: true };

/** Takes all of its own breaks, unless it fits with what follows it up to the next break. */
export const group = (...body: Layout[]): Layout => ({ kind: "group", body, ...traitsOf(body) });

export const indent = (...body: Layout[]): Layout => ({ kind: "indent", body, ...traitsOf(body) });

export const ifBroken = (text: string): Layout => ({ kind: "ifBroken", text, ...SOLID });

export function markOf({ span }: { span?: Span }): Layout {
  return span ? { kind: "mark", sourceLine: span.line, ...SOLID } : "";
}

const fits = (line: string, width: number): boolean => line.length <= width;

export const ifFirstLineFits = (layout: Layout): Candidate => ({ layout, lines: 1, test: fits });

export function ifEveryLine(layout: Layout, test = fits): Candidate {
  return { layout, lines: Infinity, test };
}

/** Takes the first candidate that passes its test. An unbroken group takes the very first. */
export function choice(candidates: Candidate[], otherwise: Layout): Layout {
  const isTall = has("isTall", candidates[0]?.layout ?? otherwise);
  return { kind: "choice", candidates, otherwise, isTall, canBreak: canBreak(otherwise) };
}

export function joined(separator: Layout, parts: readonly Layout[]): Layout[] {
  return parts.flatMap((part, at) => (at === 0 ? [part] : [separator, part]));
}

/** Items between brackets: on one line, or each on its own with a trailing comma. */
export function bracketed(open: string, items: Layout[], close: string, isOpen = false): Layout {
  if (items.length === 0) return open + close;
  const edge = isOpen ? HARD : SOFT;
  return group(open, indent(edge, joined([",", LINE], items), ifBroken(",")), edge, close);
}

function textOf(layout: Layout): string {
  if (typeof layout === "string") return layout;
  if (isSequence(layout)) return layout.map(textOf).join("");
  switch (layout.kind) {
    case "group":
    case "indent":
      return textOf(layout.body);
    case "break":
      return layout.flat;
    case "choice":
      return textOf(layout.candidates[0]?.layout ?? layout.otherwise);
    case "ifBroken":
    case "mark":
      return "";
  }
}

/** A layout on one line, if it can stand on one. */
export function flatText(layout: Layout): string | undefined {
  return has("isTall", layout) ? undefined : textOf(layout);
}
