import type { Expression, Node } from "oxc-parser";
import type { Field } from "../../model/types";
import { keyName, scalarOf, visitNodes } from "./parseFile";

type ValueFacts = Pick<Field, "default" | "environment" | "constant" | "secret">;

/** The last name of a call's target: `secret` for `pulumi.secret(…)`. */
export function calledName(node: Node): string | undefined {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return undefined;
  return keyName(node.callee.property);
}

/** The right side of `a ?? b`, of its down-levelled form, or of the oldest SDKs' `a || b`. */
function fallbackOf(node: Node): Expression | undefined {
  if (node.type === "LogicalExpression") return node.operator === "&&" ? undefined : node.right;
  const isDownlevelled =
    node.type === "ConditionalExpression" &&
    node.test.type === "LogicalExpression" &&
    node.test.operator === "&&";
  return isDownlevelled ? node.alternate : undefined;
}

/** What the generated code does to an argument on its way to the provider. */
function readValueFacts(value: Expression): ValueFacts {
  const constant = scalarOf(value);
  if (constant !== undefined) return { constant };
  const facts: ValueFacts = {};
  visitNodes(value, (node) => {
    const called = calledName(node);
    if (called === "secret") facts.secret = true;
    if (called?.startsWith("getEnv") && node.type === "CallExpression") {
      facts.environment = node.arguments.map((argument) => String(scalarOf(argument)));
    }
    const fallback = fallbackOf(node);
    const scalar = fallback && scalarOf(fallback);
    if (scalar !== undefined) facts.default = scalar;
  });
  return facts;
}

export function applyValueFacts(fields: Field[], values: ReadonlyMap<string, Expression>): void {
  for (const field of fields) {
    const value = values.get(field.name);
    if (value) Object.assign(field, readValueFacts(value));
  }
}
