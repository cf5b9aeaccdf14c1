import type { Expression } from "./syntax";

// The grammar binds operators tighter than selectors, indexes and calls: it takes `!a.b` for
// `(!a).b`. So an expression is laid out flat, and put together again as Go has it.

/** An operand with what stands before it. `x && !a.b` is `x`, and then `&&`, `!`, `a.b`. */
export interface Term {
  operator?: string;
  prefixes: string[];
  operand: Expression;
}

const LEVELS = [
  ["||"],
  ["&&"],
  ["==", "!=", "<", "<=", ">", ">="],
  ["+", "-", "|", "^"],
  ["*", "/", "%", "<<", ">>", "&", "&^"],
];

export function associate(terms: readonly Term[]): Expression {
  for (const level of terms.length > 1 ? LEVELS : []) {
    const at = terms.findLastIndex(({ operator = "" }, own) => own > 0 && level.includes(operator));
    const operator = terms[at]?.operator;
    if (operator === undefined) continue;
    const [left, right] = [associate(terms.slice(0, at)), associate(terms.slice(at))];
    return { kind: "binary", operator, left, right };
  }
  const [only] = terms;
  if (!only || terms.length > 1) return { kind: "opaque" };
  return only.prefixes.reduceRight<Expression>(
    (operand, operator) => ({ kind: "unary", operator, operand }),
    only.operand,
  );
}
