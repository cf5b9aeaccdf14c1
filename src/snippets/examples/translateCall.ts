import type { CallExpression, NewExpression, Node } from "@babel/types";
import { pythonName } from "../../languages/python/pythonName";
import { quote } from "../../model/words/quote";
import { call, text, type Expression } from "../code/expression";
import { asFloat, followedBy, typed, type Slot, type Term } from "./term";
import { translateMap, translateWait } from "./translateCallback";
import { translateSdkCall } from "./translateSdkCall";
import { printed, requireArrived, translateJson } from "./translateText";
import { refuse, type Translation } from "./Translation";

type Invocation = CallExpression | NewExpression;
type Rule = (node: Invocation, slot: Slot, t: Translation) => Term;

function onlyArgument(node: Invocation): Node {
  const [first, second] = node.arguments;
  return first && !second ? first : refuse(node, "has arguments that are not translated");
}

function argumentsOf(node: Invocation, t: Translation): Expression[] {
  return node.arguments.map((argument) => t.translate(argument).code);
}

/** A call that Python makes with the same arguments. */
function renamed(name: string, result: (code: Expression) => Term): Rule {
  return (node, _slot, t) => result(call(`${t.names.pulumi()}.${name}`, ...argumentsOf(node, t)));
}

/** A call that makes an Output of its argument. */
function wrapping(name: string): Rule {
  return (node, slot, t) => {
    const { code, shape } = t.translate(onlyArgument(node), slot);
    return { code: call(`${t.names.pulumi()}.Output.${name}`, code), shape, timing: "output" };
  };
}

const ASSETS = "FileAsset StringAsset RemoteAsset FileArchive RemoteArchive AssetArchive".split(
  " ",
);

const BUILT_INS = new Map<string, Rule>([
  ...ASSETS.map((name): [string, Rule] => [
    `pulumi.asset.${name}`,
    renamed(name, (code) => typed(code, "any")),
  ]),
  ...["getOrganization", "getProject", "getStack"].map((name): [string, Rule] => [
    `pulumi.${name}`,
    renamed(pythonName(name), (code) => typed(code, "string")),
  ]),
  [
    "pulumi.Config",
    renamed("Config", (code) => ({ code, shape: { kind: "config" }, timing: "plain" })),
  ],
  ["pulumi.concat", renamed("Output.concat", (code) => typed(code, "string", "output"))],
  ["pulumi.secret", wrapping("secret")],
  ["pulumi.unsecret", wrapping("unsecret")],
  ["pulumi.output", wrapping("from_input")],
  ["pulumi.jsonStringify", (node, _slot, t) => translateJson(onlyArgument(node), true, t)],
  ["JSON.stringify", (node, _slot, t) => translateJson(onlyArgument(node), false, t)],
  [
    "JSON.parse",
    (node, _slot, t) => {
      const source = t.translate(onlyArgument(node));
      requireArrived(source, node);
      return typed(call(`${t.names.import("json", "json")}.loads`, source.code), "any");
    },
  ],
  [
    "String",
    (node, _slot, t) => {
      const term = t.translate(onlyArgument(node));
      requireArrived(term, node);
      return typed(call("str", printed(term, node)), "string");
    },
  ],
  [
    "fs.readFileSync",
    (node, _slot, t) => {
      const [path, encoding] = node.arguments;
      if (!path || encoding?.type !== "StringLiteral" || !/^utf-?8$/.test(encoding.value))
        refuse(node, "reads a file as something other than UTF-8");
      const file = call("open", t.translate(path).code, text('encoding="utf-8"'));
      return typed(followedBy(file, call(".read")), "string");
    },
  ],
]);

const CONFIG_GETTER = /^(get|require)(Secret)?(|Number|Boolean|Object)$/;

const CONFIG_TYPES = new Map<string, [suffix: string, kind: Parameters<typeof typed>[1]]>([
  ["Number", ["_float", "number"]],
  ["Boolean", ["_bool", "boolean"]],
  ["Object", ["_object", "any"]],
]);

function translateMethod(node: CallExpression, slot: Slot, t: Translation): Term {
  const { callee } = node;
  if (
    callee.type !== "MemberExpression" ||
    callee.computed ||
    callee.property.type !== "Identifier"
  )
    return refuse(node, "calls a function that is not translated");
  const { name } = callee.property;
  if (name === "then" || name === "apply") return translateWait(node, callee.object, name, slot, t);
  if (name === "map") return translateMap(node, callee.object, slot, t);
  const [, verb, secret, type = ""] = CONFIG_GETTER.exec(name) ?? [];
  const owner = verb === undefined ? undefined : t.translate(callee.object);
  if (owner?.shape.kind !== "config") refuse(node, `calls ${quote(name)}, which is not translated`);
  const [suffix, kind] = CONFIG_TYPES.get(type) ?? ["", "string"];
  const getter = call(
    `.${verb}${secret ? "_secret" : ""}${suffix}`,
    t.translate(onlyArgument(node)).code,
  );
  const term = typed(followedBy(owner.code, getter), kind, secret ? "output" : "plain");
  return kind === "number" ? asFloat(term) : term;
}

export function translateCall(node: Invocation, slot: Slot, t: Translation): Term {
  const rule = BUILT_INS.get(t.builtInName(node.callee) ?? "");
  if (rule) return rule(node, slot, t);
  const imported = t.imported(node.callee);
  if (imported?.alias !== undefined) return translateSdkCall(node, imported, t);
  if (node.type === "NewExpression") refuse(node, "makes an object that is not translated");
  return translateMethod(node, slot, t);
}
