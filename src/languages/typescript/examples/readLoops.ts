import type { ArrowFunctionExpression, ForStatement, Node } from "@babel/types";
import type { TypeRef } from "../../../model/types";
import { mayHaveFraction, type Expression, type Shape, type Variable } from "../../../program/tree";
import {
  ANY,
  dottedText,
  refuseAt,
  requireArrived,
  typed,
  type ExampleScope,
} from "./ExampleScope";

// The generator of examples has fixed idioms for Terraform's `count` and `dynamic`. Each is read as
// one `each`, whatever the steps by which TypeScript gets there:
//
//   for (let range = 0; range < 8; range++) { apps.push(…); }
//   list.map((v, k) => ({key: k, value: v})).map(entry => …)
//   Object.entries(list).sort().map(([k, v]) => ({key: k, value: v})).apply(all => all.map(entry => …))

const counter = (variable: Variable): Expression => ({
  kind: "variable",
  variable,
  shape: typed("number"),
});

/** A call of a method, as its receiver and its one argument if it has one. */
function methodCall(
  node: Node | undefined,
  method: string,
): { receiver: Node; argument?: Node } | undefined {
  if (node?.type !== "CallExpression" || node.callee.type !== "MemberExpression") return undefined;
  const isMatch =
    !node.callee.computed &&
    dottedText(node.callee.property) === method &&
    node.arguments.length < 2;
  return isMatch ? { receiver: node.callee.object, argument: node.arguments[0] } : undefined;
}

const arrowIn = (node: Node | undefined): ArrowFunctionExpression | undefined =>
  node?.type === "ArrowFunctionExpression" ? node : undefined;

const isZero = (node?: Node | null): boolean => node?.type === "NumericLiteral" && node.value === 0;

/** The list that a loop makes, if it counts from 0 by ones and only adds to `list`. */
export function readCountedList(
  list: string,
  loop: ForStatement,
  scope: ExampleScope,
): Expression | undefined {
  const { init, test, update, body } = loop;
  const [start] = init?.type === "VariableDeclaration" ? init.declarations : [];
  const [only, second] = body.type === "BlockStatement" ? body.body : [body];
  const push = methodCall(
    only?.type === "ExpressionStatement" ? only.expression : undefined,
    "push",
  );
  if (!start || second || !push?.argument || dottedText(push.receiver) !== list) return undefined;
  if (test?.type !== "BinaryExpression" || update?.type !== "UpdateExpression") return undefined;
  // Older generators count in `range.value`.
  const [inner] = start.init?.type === "ObjectExpression" ? start.init.properties : [];
  const name = `${dottedText(start.id)}${inner ? ".value" : ""}`;
  const isCount =
    isZero(inner?.type === "ObjectProperty" ? inner.value : start.init) &&
    `${dottedText(test.left)}${test.operator}` === `${name}<` &&
    `${dottedText(update.argument)}${update.operator}` === `${name}++`;
  if (!isCount) return undefined;

  const limit = scope.read(test.right);
  requireArrived(limit, test);
  if (mayHaveFraction(limit)) refuseAt(test, "counts up to a number that may have a fraction");
  const variable: Variable = { name: "index", role: "value" };
  const item = scope.withStandIns({ [name]: () => counter(variable) }, push.argument, ANY);
  return {
    kind: "each",
    variable,
    body: item,
    list: { kind: "builtin", name: "range", items: [limit] },
    shape: { kind: "opaque", items: item.shape },
  };
}

/** The list whose positions and items some code pairs up as `key` and `value`. */
function pairedList(node: Node): Node | undefined {
  const map = methodCall(node, "map");
  const { body, params = [] } = arrowIn(map?.argument) ?? {};
  if (!map || body?.type !== "ObjectExpression") return undefined;
  const pair = body.properties.map(
    (one) => one.type === "ObjectProperty" && `${dottedText(one.key)}:${dottedText(one.value)}`,
  );
  const [first, second] = params;
  const [key, value] = first?.type === "ArrayPattern" ? first.elements : [second, first];
  if (!key || !value || pair.join() !== `key:${dottedText(key)},value:${dottedText(value)}`)
    return undefined;
  if (first?.type !== "ArrayPattern") return map.receiver;
  const entries = methodCall(methodCall(map.receiver, "sort")?.receiver ?? map.receiver, "entries");
  return entries && dottedText(entries.receiver) === "Object" ? entries.argument : undefined;
}

function itemShape({ shape }: Expression): Shape | undefined {
  if (shape?.kind === "opaque") return shape.items;
  return shape?.kind === "typed" && shape.type.kind === "array"
    ? { kind: "typed", type: shape.type.items }
    : undefined;
}

/** The list that a call makes, if it maps over the pairs of a list. */
export function readPairedList(
  node: Node,
  expected: TypeRef,
  scope: ExampleScope,
): Expression | undefined {
  const apply = methodCall(node, "apply");
  const waiting = arrowIn(apply?.argument);
  const map = methodCall(waiting?.body ?? node, "map");
  const [parameter] = waiting?.params ?? [];
  if (!map || (parameter && dottedText(parameter) !== dottedText(map.receiver))) return undefined;
  const [source, callback] = [pairedList(apply?.receiver ?? map.receiver), arrowIn(map.argument)];
  const entry = callback?.params[0] && dottedText(callback.params[0]);
  if (!source || !callback || !entry) return undefined;
  const list = scope.read(source);
  const shape = itemShape(list);
  if (!shape) refuseAt(node, "maps over something that may be no list");
  requireArrived(list, node);
  if (apply) scope.slips.add("waits for a plain list");

  const variable: Variable = { name: "item", role: "value" };
  let index: Variable | undefined;
  const standIns = {
    [`${entry}.key`]: () => counter((index ??= { name: "position", role: "value" })),
    [`${entry}.value`]: (): Expression => ({ kind: "variable", variable, shape }),
    [entry]: () => refuseAt(callback, "uses a pair of a key and a value as a whole"),
  };
  const body = scope.withStandIns(
    standIns,
    callback.body,
    expected.kind === "array" ? expected.items : ANY,
  );
  return {
    kind: "each",
    list,
    variable,
    index,
    body,
    shape: { kind: "opaque" },
    timing: body.timing,
  };
}
