import type { CallExpression, NewExpression, Node } from "@babel/types";
import type { TypeRef } from "../../../model/types";
import { quote } from "../../../model/words/quote";
import {
  mayBeOutput,
  typeKindOf,
  type Builtin,
  type Expression,
  type Shape,
  type Timing,
} from "../../../program/tree";
import {
  ANY,
  refuseAt,
  refuseSyntax,
  requireArrived,
  typed,
  type ExampleScope,
} from "./ExampleScope";
import { readPairedList } from "./readLoops";
import { readSdkCall } from "./readSdkCall";

export type Invocation = CallExpression | NewExpression;
type CallReader = (node: Invocation, expected: TypeRef, scope: ExampleScope) => Expression;

function onlyArgument(node: Invocation): Node {
  const [first, second] = node.arguments;
  return first && !second ? first : refuseAt(node, "has arguments that are not translated");
}

function withArguments(name: Builtin, shape: Shape, timing?: Timing): CallReader {
  return (node, _expected, scope) => ({
    kind: "builtin",
    name,
    items: node.arguments.map((one) => scope.read(one)),
    shape,
    timing,
  });
}

/** A call that makes an Output of its argument. */
function wrapping(name: Builtin): CallReader {
  return (node, expected, scope) => {
    const value = scope.read(onlyArgument(node), expected);
    return { kind: "builtin", name, items: [value], shape: value.shape, timing: "output" };
  };
}

/** A call whose argument must be there. */
function converting(name: Builtin, shape: Shape): CallReader {
  return (node, _expected, scope) => {
    const value = scope.read(onlyArgument(node));
    requireArrived(value, node);
    return { kind: "builtin", name, items: [value], shape };
  };
}

const readStringify: CallReader = (node, _expected, scope) => {
  const value = scope.read(onlyArgument(node));
  const isOutput = value.timing === "output";
  if (isOutput) scope.slips.add("encodes an Output without waiting for it");
  if (value.timing === "promise") scope.slips.add("encodes a result without waiting for it");
  const name = isOutput ? "outputToJson" : "toJson";
  const timing = isOutput || value.timing === "promise" ? value.timing : undefined;
  return { kind: "builtin", name, items: [value], shape: typed("string"), timing };
};

const readFile: CallReader = (node, _expected, scope) => {
  const [path, encoding] = node.arguments;
  if (!path || encoding?.type !== "StringLiteral" || !/^utf-?8$/.test(encoding.value))
    refuseAt(node, "reads a file as something other than UTF-8");
  return { kind: "builtin", name: "readFile", items: [scope.read(path)], shape: typed("string") };
};

const ASSETS = [
  "FileAsset",
  "StringAsset",
  "RemoteAsset",
  "FileArchive",
  "RemoteArchive",
  "AssetArchive",
] as const;

const BUILTINS = new Map<string, CallReader>([
  ...ASSETS.map((name) => [`pulumi.asset.${name}`, withArguments(name, typed("any"))] as const),
  ...(["getOrganization", "getProject", "getStack"] as const).map(
    (name) => [`pulumi.${name}`, withArguments(name, typed("string"))] as const,
  ),
  ...(["secret", "unsecret", "output"] as const).map(
    (name) => [`pulumi.${name}`, wrapping(name)] as const,
  ),
  ["pulumi.Config", withArguments("Config", { kind: "config" })],
  ["pulumi.concat", withArguments("concat", typed("string"), "output")],
  [
    "pulumi.jsonStringify",
    (node, _, scope) => ({ ...wrapping("outputToJson")(node, ANY, scope), shape: typed("string") }),
  ],
  ["JSON.stringify", readStringify],
  ["JSON.parse", converting("fromJson", typed("any"))],
  ["String", converting("toText", typed("string"))],
  ["fs.readFileSync", readFile],
]);

/** A callback's one parameter, and the value that it gives. */
function callbackOf({ arguments: [callback, ...others], callee }: Invocation): {
  parameter?: Node;
  body: Node;
} {
  if (callback?.type !== "ArrowFunctionExpression" || others[0] || callback.params[1])
    return refuseAt(callee, "has a callback that is no simple arrow function");
  const { body, params } = callback;
  if (body.type !== "BlockStatement") return { parameter: params[0], body };
  const [only, second] = body.body;
  if (only?.type !== "ReturnStatement" || !only.argument || second)
    return refuseAt(body, "has a callback of several statements");
  return { parameter: params[0], body: only.argument };
}

function nameOf(parameter: Node | null | undefined): string {
  if (!parameter) return "_";
  return parameter.type === "Identifier" ? parameter.name : refuseSyntax(parameter);
}

/** The items of `pulumi.all([…])` or `Promise.all([…])`, also within `pulumi.output(…)`. */
function gathered(node: Node, scope: ExampleScope): (Node | null)[] | undefined {
  if (node.type !== "CallExpression") return undefined;
  const [[first], name] = [node.arguments, scope.builtinName(node.callee)];
  if (name === "pulumi.output") return first && gathered(first, scope);
  const isAll = name === "pulumi.all" || name === "Promise.all";
  return isAll && first?.type === "ArrayExpression" ? first.elements : undefined;
}

/** `.then(…)` and `.apply(…)`. */
function readWait(
  node: Invocation,
  receiver: Node,
  method: string,
  expected: TypeRef,
  scope: ExampleScope,
): Expression {
  const { parameter, body: written } = callbackOf(node);
  const items = gathered(receiver, scope);
  const awaited =
    items && parameter?.type === "ArrayPattern"
      ? items.map(
          (item, at) =>
            [
              parameter.elements[at],
              item ?? refuseAt(receiver, "leaves a hole in a list"),
            ] as const,
        )
      : [[parameter, receiver] as const];
  const inputs = awaited.map(([name, source]) => {
    const [variable, value] = [scope.variable(nameOf(name)), scope.read(source)];
    return {
      variable,
      value,
      isLate: method === "apply" ? mayBeOutput(value) : value.timing === "output",
    };
  });
  const body = scope.within(
    inputs.map(({ variable, value }) => [variable.name, { shape: value.shape }]),
    written,
    expected,
  );
  const settled = mayBeOutput(body) ? body.timing : method === "then" ? "promise" : "plain";
  const timing = inputs.some(({ isLate }) => isLate) ? "output" : settled;
  return { kind: "wait", inputs, isGathered: items !== undefined, body, shape: body.shape, timing };
}

/** `.map(…)`. */
function readEach(
  node: Invocation,
  receiver: Node,
  expected: TypeRef,
  scope: ExampleScope,
): Expression {
  const { parameter, body: written } = callbackOf(node);
  const list = scope.read(receiver);
  requireArrived(list, node);
  const { shape, timing } = list;
  if (!["array", "any", undefined].includes(typeKindOf(list)))
    refuseAt(node, "maps over something that is no list");
  const variable = scope.variable(nameOf(parameter));
  const item: Shape | undefined =
    shape?.kind === "typed" && "items" in shape.type
      ? { kind: "typed", type: shape.type.items }
      : shape;
  const body = scope.within(
    [[variable.name, { shape: item, timing }]],
    written,
    expected.kind === "array" ? expected.items : ANY,
  );
  return { kind: "each", list, variable, body, shape: { kind: "opaque" }, timing: body.timing };
}

const CONFIG_GETTER = /^(get|require)(Secret)?(|Number|Boolean|Object)$/;

function readMethod(node: Invocation, expected: TypeRef, scope: ExampleScope): Expression {
  const { callee } = node;
  if (
    callee.type !== "MemberExpression" ||
    callee.computed ||
    callee.property.type !== "Identifier"
  )
    return refuseAt(node, "calls a function that is not translated");
  const { name } = callee.property;
  if (name === "then" || name === "apply")
    return readWait(node, callee.object, name, expected, scope);
  if (name === "map") return readEach(node, callee.object, expected, scope);
  const [, verb, secret, suffix] = CONFIG_GETTER.exec(name) ?? [];
  const config = verb === undefined ? undefined : scope.read(callee.object);
  if (config?.shape?.kind !== "config")
    refuseAt(node, `calls ${quote(name)}, which is not translated`);
  const type = (suffix?.toLowerCase() || "string") as "string" | "number" | "boolean" | "object";
  return {
    kind: "setting",
    ...{ config, key: scope.read(onlyArgument(node)), type },
    ...{ isRequired: verb === "require", isSecret: secret !== undefined },
    shape: typed(type === "object" ? "any" : type, type === "number"),
    timing: secret ? "output" : "plain",
  };
}

export function readCall(node: Invocation, expected: TypeRef, scope: ExampleScope): Expression {
  const readBuiltin = BUILTINS.get(scope.builtinName(node.callee) ?? "");
  if (readBuiltin) return readBuiltin(node, expected, scope);
  const imported = scope.imported(node.callee);
  if (imported?.package) return readSdkCall(node, imported.package, imported.path, scope);
  if (node.type === "NewExpression") refuseAt(node, "makes an object that is not translated");
  return readPairedList(node, expected, scope) ?? readMethod(node, expected, scope);
}
