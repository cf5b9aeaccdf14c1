import { bracketsOf, flatText, type Expression, type Slot } from "./expression";

// Black keeps brackets open whose last item has a trailing comma, and breaks nothing else inside
// brackets. So whatever does not fit on a line is opened that way.
export const PYTHON_WIDTH = 88;
const TAB = "    ";

function layOut(expression: Expression, { indent, lead, trail }: Slot): string[] {
  const flat = flatText(expression);
  const line = `${indent}${lead}${flat}${trail}`;
  if (!("items" in expression) || expression.items.length === 0) return [line];
  if (flat !== undefined && line.length <= PYTHON_WIDTH) return [line];

  const [open, close] = bracketsOf(expression);
  const separator = expression.kind === "call" ? "=" : ": ";
  const inner = indent + TAB;
  const body = expression.items.flatMap(({ key, value, comments = [] }) => [
    ...comments.map((comment) => inner + comment),
    ...layOut(value, { indent: inner, lead: key === undefined ? "" : key + separator, trail: "," }),
  ]);
  return [indent + lead + open, ...body, indent + close + trail];
}

/** One statement; `target` is what stands before `=`. */
export function layOutPython(expression: Expression, target?: string): string[] {
  const lead = target === undefined ? "" : `${target} = `;
  const lines = layOut(expression, { indent: "", lead, trail: "" });
  if (target === undefined || (lines[0] ?? "").length <= PYTHON_WIDTH) return lines;
  const wrapped = layOut(expression, { indent: TAB, lead: "", trail: "" });
  return (wrapped[0] ?? "").length <= PYTHON_WIDTH ? [`${lead}(`, ...wrapped, ")"] : lines;
}
