import type { Expression, Node } from "oxc-parser";
import { qualify } from "../../../model/ids";
import { keyName, scalarOf, visitNodes, type ParsedFile } from "./parseFile";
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

export function valueFactsOf(value: Expression): ValueFacts {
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

const SUFFIX = "ProvideDefaults";

type NestedDefaults = Map<string, Map<string, ValueFacts>>;

function propertyValues(provider: Node): Map<string, ValueFacts> {
  const values = new Map<string, ValueFacts>();
  visitNodes(provider, (node) => {
    if (node.type !== "Property") return true;
    const name = keyName(node.key);
    if (name !== undefined) values.set(name, valueFactsOf(node.value as Expression));
    return false;
  });
  return values;
}

function collect(root: Node, namespace: string, found: NestedDefaults): void {
  visitNodes(root, (node) => {
    if (node.type === "FunctionDeclaration" && node.id?.name.endsWith(SUFFIX)) {
      const name = qualify(namespace, node.id.name.slice(0, -SUFFIX.length));
      found.set(name.toLowerCase(), propertyValues(node));
      return false;
    }
    // A namespace compiles to a function whose one parameter bears its name.
    const [parameter] = node.type === "FunctionExpression" ? node.params : [];
    if (node.type !== "FunctionExpression" || parameter?.type !== "Identifier") return true;
    if (node.body)
      collect(node.body, qualify(namespace, parameter.name.replace(/_\d+$/, "")), found);
    return false;
  });
}

/** The values in each `…ProvideDefaults` function, by its interface's lower-cased qualified name. */
export function parseNestedDefaults(file: ParsedFile): NestedDefaults {
  const found: NestedDefaults = new Map();
  for (const statement of file.body) collect(statement, "", found);
  return found;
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
