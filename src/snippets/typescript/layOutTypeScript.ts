import {
  bracketsOf,
  flatText,
  type Bracketed,
  type Expression,
  type Item,
  type Surroundings,
} from "../code/expression";

// Follows Prettier's default rules for the few constructs that snippets use. Prettier keeps an
// object open whose first key is on a new line, so objects need no measuring.
const WIDTH = 80;
const TAB = "  ";
/** A key up to this long saves no room by having its value start on the next line. */
const SHORT_KEY = 4;
const SHORT_ARGUMENT = WIDTH / 4;

function fits({ indent, lead }: Surroundings, code: string): boolean {
  return indent.length + lead.length + code.length <= WIDTH;
}

function oneLine(expression: Expression, around: Surroundings): string[] | undefined {
  const flat = flatText(expression);
  if (flat === undefined) return undefined;
  const unbreakable = expression.kind === "text" || ("items" in expression && !expression.items[0]);
  const code = flat + around.trail;
  return unbreakable || fits(around, code) ? [around.indent + around.lead + code] : undefined;
}

function nextLine(expression: Expression, { indent, lead, trail }: Surroundings): string[] {
  return [
    indent + lead.trimEnd(),
    ...layOut(expression, { indent: indent + TAB, lead: "", trail }),
  ];
}

/** Cuts a chain where it may break: before a dot, and inside the brackets of a quoted key. */
function piecesOf(head: string, lookups: string[]): { code: string; key?: string }[] {
  const pieces: { code: string; key?: string }[] = [{ code: head }];
  for (const lookup of lookups) {
    const [, bracket, key] = /^((?:\?\.)?\[)(["'].*)\]$/.exec(lookup) ?? [];
    const glued = lookup.endsWith("]") || lookups.length === 1;
    const last = pieces.at(-1);
    if (last && glued) last.code += bracket ?? lookup;
    else pieces.push({ code: lookup });
    if (key) pieces.push({ key, code: "]" });
  }
  return pieces;
}

function layOutChain(head: string, lookups: string[], around: Surroundings): string[] {
  const pieces = piecesOf(head, lookups);
  const lines: string[] = [];
  let line = around.indent + around.lead;
  for (const [at, { key = "", code }] of pieces.entries()) {
    const rest = at === pieces.length - 1 ? code + around.trail : code;
    if (at === 0 || line.length + key.length + rest.length <= WIDTH) {
      line += key + rest;
      continue;
    }
    lines.push(line, ...(key ? [around.indent + TAB + key] : []));
    line = around.indent + (key ? "" : TAB) + rest;
  }
  return [...lines, line];
}

/** A last argument that is an object or a list may open on the call's own line. */
function hugged(expression: Bracketed, around: Surroundings): string[] | undefined {
  const others = expression.items.map(({ value }) => value);
  const last = others.pop();
  if (expression.kind !== "call" || (last?.kind !== "object" && last?.kind !== "list")) return;
  const before = others.map(flatText);
  if (!last.items[0] || others.at(-1)?.kind === last.kind || before.includes(undefined)) return;
  const head = `${expression.callee}(${before.map((code) => `${code}, `).join("")}`;
  if (!fits(around, `${head}{`)) return;
  return opened(last, { ...around, lead: around.lead + head, trail: `)${around.trail}` });
}

function layOutItem({ key, value, comments = [] }: Item, indent: string): string[] {
  const around = { indent, lead: key === undefined ? "" : `${key}: `, trail: "," };
  const afterKey = key !== undefined && key.length > SHORT_KEY;
  return [
    ...comments.map((comment) => indent + comment),
    ...(afterKey ? layOutAssigned(value, around) : layOut(value, around)),
  ];
}

function opened(expression: Bracketed, { indent, lead, trail }: Surroundings): string[] {
  const [open, close] = bracketsOf(expression);
  const body = expression.items.flatMap((item) => layOutItem(item, indent + TAB));
  return [indent + lead + open, ...body, indent + close + trail];
}

function layOut(expression: Expression, around: Surroundings): string[] {
  const line = oneLine(expression, around);
  if (line || expression.kind === "text") return line ?? [];
  if (expression.kind === "chain") return layOutChain(expression.head, expression.lookups, around);
  if (expression.kind === "arrow") {
    return nextLine(expression.body, {
      ...around,
      lead: `${around.lead}(${expression.parameter}) =>`,
    });
  }
  if (!("items" in expression)) throw new Error(`TypeScript has no ${expression.kind} expression.`);
  return hugged(expression, around) ?? opened(expression, around);
}

/** What must fit after `=` or `:` for the value to start on that line. */
function opening(expression: Expression, trail: string): string {
  const whole = `${flatText(expression)}${trail}`;
  if (!("items" in expression)) {
    return expression.kind === "text" && /^(?:true|false|\d)/.test(whole) ? "" : whole;
  }
  const [first, second] = expression.items.map(({ value }) => value);
  if (!first) return whole;
  const short = !second && first.kind === "text" && first.text.length <= SHORT_ARGUMENT;
  const plainCall = expression.kind === "call" && !expression.callee.startsWith("new ");
  return short && plainCall ? whole : bracketsOf(expression)[0];
}

function layOutAssigned(expression: Expression, around: Surroundings): string[] {
  const start = opening(expression, around.trail);
  return start === "" || fits(around, start)
    ? layOut(expression, around)
    : nextLine(expression, around);
}

/** One statement; `target` is what stands before `=`. */
export function layOutTypeScript(expression: Expression, target?: string): string[] {
  if (target === undefined) return layOut(expression, { indent: "", lead: "", trail: ";" });
  return layOutAssigned(expression, { indent: "", lead: `${target} = `, trail: ";" });
}
