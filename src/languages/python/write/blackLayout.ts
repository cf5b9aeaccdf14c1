import {
  bracketed,
  canBreak,
  choice,
  group,
  HARD,
  ifBroken,
  ifEveryLine,
  ifFirstLineFits,
  indent,
  joined,
  type Layout,
  LINE,
  SOFT,
} from "../../../program/print/layout";
import type { PageStyle } from "../../../program/print/printLayout";

// Black keeps brackets open whose last item has a trailing comma, and breaks nothing else inside
// brackets that fits. So whatever does not fit on a line is opened that way, or put in parentheses.

export const BLACK: PageStyle = { width: 88, tab: "    " };

/** A value, or one lookup or call after it: `a`, `[0]`, `.apply(…)`. */
interface ChainPart {
  layout: Layout;
  /** The part's text up to its first bracket. */
  start: string;
}

/** An expression, with what decides how it joins others. */
export interface PythonCode {
  layout: Layout;
  /** Present for a value with lookups after it. */
  parts?: ChainPart[];
  /** Present for an operation without brackets of its own: `a`, `or b`. */
  operands?: Layout[];
  operator?: string;
  /** For `a?.b`, the code without its test of `a`. */
  unguarded?: PythonCode;
}

/**
 * The pieces go between brackets, a line each unless all fit on one. With no brackets given,
 * parentheses are added only if the line must break.
 */
function enclosed(pieces: Layout, [open, close] = [ifBroken("("), ifBroken(")")]): Layout {
  return group(open, indent(SOFT, group(pieces)), SOFT, close);
}

export function operation(operands: Layout[], operator?: string): PythonCode {
  return { layout: enclosed(joined(LINE, operands)), operands, operator };
}

export function comprehension(operands: Layout[]): PythonCode {
  return { layout: enclosed(joined(LINE, operands), ["[", "]"]) };
}

/** The code, in parentheses if needed to be safe beside any operator. */
export function operand({ layout, operands }: PythonCode): Layout {
  return operands ? enclosed(joined(LINE, operands), ["(", ")"]) : layout;
}

/** Keywords, like a dict's keys, always get a line each. */
export function callLayout(callee: string, items: Layout[], hasKeywords = false): Layout {
  return bracketed(`${callee}(`, items, ")", hasKeywords);
}

/** Black cuts a chain before each dot that follows a bracket or a string. */
function linksOf(parts: readonly ChainPart[]): ChainPart[][] {
  const links: ChainPart[][] = [];
  let endsInName = true;
  for (const part of parts) {
    if (links.length === 0 || (!endsInName && part.start.startsWith("."))) links.push([]);
    links.at(-1)?.push(part);
    endsInName = typeof part.layout === "string" && /\w$/.test(part.layout);
  }
  return links;
}

const onOwnLine = (open: string, layout: Layout, close: string): Layout => [
  open,
  indent(HARD, layout),
  HARD,
  close,
];

function chainLayout(parts: readonly ChainPart[]): Layout {
  const links = linksOf(parts);
  if (links.length > 2) return enclosed(joined(SOFT, links.map(chainLayout)));
  const layouts = parts.map(({ layout }) => layout);
  if (canBreak(layouts)) return layouts;
  // Black's last resort for a line of lookups: the last subscript gets a line.
  const last = parts.findLastIndex(({ start }) => start.startsWith("["));
  const opened = parts.map(({ layout, start }, at) =>
    at === last && at > 0 ? onOwnLine("[", start.slice(1, -1), "]") : layout,
  );
  const fitsInside = (line: string, width: number): boolean =>
    line.endsWith("(") || line.length <= width;
  return choice(
    [ifEveryLine(layouts), ifEveryLine(onOwnLine("(", layouts, ")"), fitsInside)],
    opened,
  );
}

/** `value` with a lookup after it or, given arguments, with a method's call. */
export function followedBy(value: PythonCode, start: string, items?: Layout[]): PythonCode {
  const before = value.parts ?? [{ layout: operand(value), start: "" }];
  const parts = [...before, { layout: items ? callLayout(start, items) : start, start }];
  return { layout: chainLayout(parts), parts };
}

/** A statement that starts with `lead`: an assignment's left side, or `return `. */
export function statementAfter(lead: string, { layout }: PythonCode): Layout {
  const isString = typeof layout === "string" && /["']$/.test(layout);
  if (isString && layout.includes("\n")) return [lead, layout];
  // Black adds parentheses where there is no bracket to open, or where they make every line fit.
  // To Black, a comment on a line of its own never fits.
  const wrapped = onOwnLine("(", layout, ")");
  const fits = (line: string, width: number): boolean => line.length <= width && !/^ *#/.test(line);
  const candidates = [ifFirstLineFits(layout), ifEveryLine(wrapped, fits)];
  return [lead, choice(candidates, isString || canBreak(layout) ? layout : wrapped)];
}
