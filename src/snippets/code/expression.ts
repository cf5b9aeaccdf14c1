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
  | { kind: "arrow"; parameter: string; body: Expression }
  // The rest are Python's alone.
  /** A value and what follows it: `a`, `[0]`, `.apply(…)`. No part is itself joined. */
  | { kind: "joined"; parts: Expression[] }
  /** A value after `lambda x: ` or an operator. */
  | { kind: "led"; lead: string; value: Expression }
  /** `a`, `or b`. Without brackets of its own, it gets parentheses if it must be broken. */
  | {
      kind: "operation";
      operands: Expression[];
      brackets?: readonly [open: string, close: string];
    };

export interface Item {
  /** An object's key, or a Python keyword. */
  key?: string;
  value: Expression;
  /** Whole comment lines. */
  comments?: string[];
  /** The line of the program that it was translated from. */
  sourceLine?: number;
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

function flatList(
  expressions: Expression[],
  separator: string,
  [open, close]: readonly [string, string] = ["", ""],
): string | undefined {
  const texts = expressions.map(flatText);
  const isBroken = texts.some((one) => one === undefined || one.includes("\n"));
  return isBroken ? undefined : open + texts.join(separator) + close;
}

/** The expression on one line, unless it holds a key or a string of several: those get their own. */
export function flatText(expression: Expression): string | undefined {
  switch (expression.kind) {
    case "text":
      return expression.text;
    case "chain":
      return expression.head + expression.lookups.join("");
    case "arrow":
      return flatList([expression.body], "", [`(${expression.parameter}) => `, ""]);
    case "led":
      return flatList([expression.value], "", [expression.lead, ""]);
    case "joined":
      return flatList(expression.parts, "");
    case "operation":
      return flatList(expression.operands, " ", expression.brackets);
    default: {
      if (expression.items.some(({ key }) => key !== undefined)) return undefined;
      const values = expression.items.map(({ value }) => value);
      return flatList(values, ", ", bracketsOf(expression));
    }
  }
}

/** Where an expression stands: `lead` and `trail` share its first and last lines. */
export interface Surroundings {
  indent: string;
  lead: string;
  trail: string;
}
