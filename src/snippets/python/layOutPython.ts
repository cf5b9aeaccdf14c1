import {
  bracketsOf,
  flatText,
  type Bracketed,
  type Expression,
  type Surroundings,
} from "../code/expression";

// Black keeps brackets open whose last item has a trailing comma, and breaks nothing else inside
// brackets that fits. So whatever does not fit on a line is opened that way, or put in parentheses.
export const PYTHON_WIDTH = 88;
export const PYTHON_TAB = "    ";

const PARENTHESES = ["(", ")"] as const;

/** Each piece starts a line between the brackets. */
function enclosed(
  pieces: Expression[],
  [open, close]: readonly [string, string],
  { indent, lead, trail }: Surroundings,
): string[] {
  const inner = { indent: indent + PYTHON_TAB, lead: "", trail: "" };
  const body = pieces.flatMap((piece) => layOut(piece, inner));
  return [indent + lead + open, ...body, indent + close + trail];
}

function fitsEnclosed(expression: Expression, { indent }: Surroundings): boolean {
  const flat = flatText(expression);
  return flat !== undefined && indent.length + PYTHON_TAB.length + flat.length <= PYTHON_WIDTH;
}

function opened(expression: Bracketed, { indent, lead, trail }: Surroundings): string[] {
  const [open, close] = bracketsOf(expression);
  const separator = expression.kind === "call" ? "=" : ": ";
  const inner = indent + PYTHON_TAB;
  const body = expression.items.flatMap(({ key, value, comments = [] }) => [
    ...comments.map((comment) => inner + comment),
    ...layOut(value, { indent: inner, lead: key === undefined ? "" : key + separator, trail: "," }),
  ]);
  return [indent + lead + open, ...body, indent + close + trail];
}

const canOpen = (part: Expression): boolean =>
  "items" in part ? part.items.length > 0 : part.kind === "operation";

/** A part's text as far as its first place to break. */
function startOf(part: Expression): string {
  if (!canOpen(part)) return flatText(part) ?? "";
  return "items" in part ? bracketsOf(part)[0] : "(";
}

/** Cuts before each dot that follows a bracket or a string, where Black would. */
function linksOf(parts: Expression[]): Expression[][] {
  const links: Expression[][] = [];
  let endsInName = true;
  for (const part of parts) {
    if (links.length === 0 || (!endsInName && startOf(part).startsWith("."))) links.push([]);
    links.at(-1)?.push(part);
    endsInName = part.kind === "text" && /\w$/.test(part.text);
  }
  return links;
}

/** Opens each bracket that must be, or after which the next place to break is out of reach. */
function layOutParts(parts: Expression[], { indent, lead, trail }: Surroundings): string[] {
  const lines: string[] = [];
  let line = lead;
  for (const [at, part] of parts.entries()) {
    const rest = parts.slice(at + 1);
    const next = rest.findIndex(canOpen);
    const following = next < 0 ? rest : rest.slice(0, next + 1);
    const reach = following.map(startOf).join("") + (next < 0 ? trail : "");
    const flat = flatText(part);
    const whole = `${indent}${line}${flat}${reach}`;
    const fits = whole.length <= PYTHON_WIDTH && !whole.includes("\n");
    if (flat !== undefined && (fits || !canOpen(part))) {
      line += flat;
      continue;
    }
    lines.push(...broken(part, { indent, lead: line, trail: "" }));
    line = lines.pop()?.slice(indent.length) ?? "";
  }
  return [...lines, indent + line + trail];
}

/** Black's last resort for a line of lookups: the last subscript gets a line. */
function openedSubscript(parts: Expression[], around: Surroundings): string[] | undefined {
  const texts = parts.map(startOf);
  const at = texts.findLastIndex((part) => part.startsWith("["));
  if (at < 1) return undefined;
  const lead = around.lead + texts.slice(0, at).join("");
  const trail = texts.slice(at + 1).join("") + around.trail;
  const key = { kind: "text", text: texts[at]?.slice(1, -1) ?? "" } as const;
  return enclosed([key], ["[", "]"], { ...around, lead, trail });
}

function layOutJoined(parts: Expression[], around: Surroundings): string[] {
  const whole: Expression = { kind: "joined", parts };
  const links = linksOf(parts);
  const isSolid = !parts.some(canOpen);
  if ((isSolid || links.length > 2) && fitsEnclosed(whole, around))
    return enclosed([whole], PARENTHESES, around);
  if (links.length > 2) {
    const pieces = links.map((link): Expression => ({ kind: "joined", parts: link }));
    return enclosed(pieces, PARENTHESES, around);
  }
  return (isSolid ? openedSubscript(parts, around) : undefined) ?? layOutParts(parts, around);
}

/** For an expression that cannot stay on its line. */
function broken(expression: Expression, around: Surroundings): string[] {
  if ("items" in expression && canOpen(expression)) return opened(expression, around);
  switch (expression.kind) {
    case "led":
      return layOut(expression.value, { ...around, lead: around.lead + expression.lead });
    case "joined":
      return layOutJoined(expression.parts, around);
    case "operation": {
      const { operands, brackets = PARENTHESES } = expression;
      const bare: Expression = { kind: "operation", operands };
      return enclosed(fitsEnclosed(bare, around) ? [bare] : operands, brackets, around);
    }
    default:
      return [`${around.indent}${around.lead}${flatText(expression)}${around.trail}`];
  }
}

/** A string of several lines stays within one item of the result. */
function layOut(expression: Expression, around: Surroundings): string[] {
  const flat = flatText(expression);
  const line = `${around.indent}${around.lead}${flat}${around.trail}`;
  return flat !== undefined && line.length <= PYTHON_WIDTH ? [line] : broken(expression, around);
}

/** One statement, after `lead`: an assignment's left side, or `return `. */
export function layOutPython(expression: Expression, lead = "", indent = ""): string[] {
  const lines = layOut(expression, { indent, lead, trail: "" });
  // To Black, a comment on a line of its own never fits.
  const fits = (line: string): boolean => line.length <= PYTHON_WIDTH && !/^ *#/.test(line);
  if (lead === "" || fits(lines[0] ?? "")) return lines;
  // Black adds parentheses where there is no bracket to open, or where they make every line fit.
  const wrapped = layOut(expression, { indent: indent + PYTHON_TAB, lead: "", trail: "" });
  const isString = expression.kind === "text" && /["']$/.test(expression.text);
  if (isString && expression.text.includes("\n")) return lines;
  const helps = (lines.length === 1 && !isString) || wrapped.every(fits);
  return helps ? [`${indent}${lead}(`, ...wrapped, `${indent})`] : lines;
}
