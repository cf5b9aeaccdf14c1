/** The little syntax that snippets need. Its strings are finished code, already escaped. */
export type Expression =
  /** Never broken. */
  | { kind: "text"; text: string }
  /** `lookups` carry their own dots or brackets. */
  | { kind: "chain"; head: string; lookups: string[] }
  | { kind: "call"; callee: string; items: Item[] }
  | { kind: "list"; items: Item[] }
  | { kind: "object"; items: Item[] }
  /** TypeScript's alone. */
  | { kind: "arrow"; parameter: string; body: Expression };

export interface Item {
  /** An object's key, or a Python keyword. */
  key?: string;
  value: Expression;
  /** Whole comment lines. */
  comments?: string[];
}

export const text = (code: string): Expression => ({ kind: "text", text: code });

export function call(callee: string, ...args: Expression[]): Expression {
  return { kind: "call", callee, items: args.map((value) => ({ value })) };
}

export type Bracketed = Extract<Expression, { items: Item[] }>;

export function bracketsOf(expression: Bracketed): [open: string, close: string] {
  if (expression.kind === "call") return [`${expression.callee}(`, ")"];
  return expression.kind === "list" ? ["[", "]"] : ["{", "}"];
}

/** The expression on one line, unless it holds a key: those always get a line each. */
export function flatText(expression: Expression): string | undefined {
  if (expression.kind === "text") return expression.text;
  if (expression.kind === "chain") return expression.head + expression.lookups.join("");
  if (expression.kind === "arrow") {
    const body = flatText(expression.body);
    return body && `(${expression.parameter}) => ${body}`;
  }
  if (expression.items.some(({ key }) => key !== undefined)) return undefined;
  const items = expression.items.map(({ value }) => flatText(value));
  if (items.includes(undefined)) return undefined;
  const [open, close] = bracketsOf(expression);
  return open + items.join(", ") + close;
}

/** Where an expression stands: `lead` and `trail` share its first and last lines. */
export interface Surroundings {
  indent: string;
  lead: string;
  trail: string;
}
