import type { Expression, Node } from "@babel/types";
import { visitNodes } from "../../../languages/typescript/parseTypeScript";
import { keyName, type ParsedFile, scalarOf } from "./parseFile";
import type { ValueFacts } from "./sdkSyntax";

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

export function valueFactsOf(value: Node): ValueFacts {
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

/** The values that a `…ProvideDefaults` function gives to the fields of its type. */
export function parseNestedDefaults({ body }: ParsedFile): Map<string, ValueFacts> {
  const values = new Map<string, ValueFacts>();
  for (const statement of body) {
    visitNodes(statement, (node) => {
      if (node.type !== "ObjectProperty") return true;
      const name = keyName(node.key);
      if (name !== undefined) values.set(name, valueFactsOf(node.value));
      return false;
    });
  }
  return values;
}

/** Each variable is a getter defined on `exports` or, in the oldest SDKs, assigned to it. */
export function parseConfigValues(script: ParsedFile): Map<string, ValueFacts> {
  const values = new Map<string, ValueFacts>();
  for (const statement of script.body) {
    if (statement.type !== "ExpressionStatement") continue;
    const node = statement.expression;
    if (node.type === "AssignmentExpression" && node.left.type === "MemberExpression") {
      values.set(keyName(node.left.property) ?? "", valueFactsOf(node.right));
    } else if (node.type === "CallExpression" && calledName(node) === "defineProperty") {
      const name = node.arguments[1] && scalarOf(node.arguments[1]);
      visitNodes(node, (inner) => {
        if (inner.type === "ReturnStatement" && inner.argument)
          values.set(String(name), valueFactsOf(inner.argument));
      });
    }
  }
  return values;
}
