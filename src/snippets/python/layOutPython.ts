import { bracketsOf, flatText, type Expression, type Surroundings } from "../code/expression";

// Black keeps brackets open whose last item has a trailing comma, and breaks nothing else inside
// brackets. So whatever does not fit on a line is opened that way.
export const PYTHON_WIDTH = 88;
export const PYTHON_TAB = "    ";

function layOut(expression: Expression, { indent, lead, trail }: Surroundings): string[] {
  const flat = flatText(expression);
  const line = `${indent}${lead}${flat}${trail}`;
  if (!("items" in expression) || expression.items.length === 0) return [line];
  if (flat !== undefined && line.length <= PYTHON_WIDTH) return [line];

  const [open, close] = bracketsOf(expression);
  const separator = expression.kind === "call" ? "=" : ": ";
  const inner = indent + PYTHON_TAB;
  const body = expression.items.flatMap(({ key, value, comments = [] }) => [
    ...comments.map((comment) => inner + comment),
    ...layOut(value, { indent: inner, lead: key === undefined ? "" : key + separator, trail: "," }),
  ]);
  return [indent + lead + open, ...body, indent + close + trail];
}

/** One statement, after `lead`: an assignment's left side, or `return `. */
export function layOutPython(expression: Expression, lead = "", indent = ""): string[] {
  const lines = layOut(expression, { indent, lead, trail: "" });
  // To Black, a comment on a line of its own never fits.
  const fits = (line: string): boolean => line.length <= PYTHON_WIDTH && !/^ *#/.test(line);
  if (lead === "" || fits(lines[0] ?? "")) return lines;
  // Black adds parentheses where there is no bracket to open, or where they make every line fit.
  const wrapped = layOut(expression, { indent: indent + PYTHON_TAB, lead: "", trail: "" });
  const helps = lines.length === 1 || wrapped.every(fits);
  return helps ? [`${indent}${lead}(`, ...wrapped, `${indent})`] : lines;
}
