import type { Node } from "@babel/types";
import { memberNamed } from "../../../model/exampleCode";
import { splitId } from "../../../model/ids";
import { quote } from "../../../model/words/quote";
import type { Callee, Entry, Expression, SdkPackage, Shape } from "../../../program/tree";
import { refuseAt, type ExampleScope } from "./ExampleScope";
import type { Invocation } from "./readCall";
import { propertiesOf, readEntries, readFieldEntries, type WrittenProperty } from "./readData";

/** The options that every language takes as TypeScript does, but for their spelling. */
const OPTIONS = {
  resource: `additionalSecretOutputs aliases customTimeouts deleteBeforeReplace deletedWith
    dependsOn id ignoreChanges import parent protect provider providers replaceOnChanges
    retainOnDelete version`.split(/\s+/),
  call: ["parent", "provider", "version"],
  outputCall: ["dependsOn", "parent", "provider", "version"],
  CustomTimeouts: ["create", "delete", "update"],
  Alias: ["name", "parent", "project", "stack", "type"],
};

function readOptions(
  node: Node | undefined,
  of: keyof typeof OPTIONS,
  scope: ExampleScope,
): Entry[] {
  const record = (value: Node, name: "CustomTimeouts" | "Alias"): Expression => ({
    kind: "record",
    name,
    entries: readOptions(value, name, scope),
  });
  const read = ({ name, value }: WrittenProperty): Expression => {
    if (!OPTIONS[of].includes(name))
      refuseAt(value, `sets the option ${quote(name)}, which is not translated`);
    if (name === "customTimeouts") return record(value, "CustomTimeouts");
    if (name !== "aliases" || value.type !== "ArrayExpression") return scope.read(value);
    const items = value.elements
      .filter((alias) => alias !== null)
      .map((alias) =>
        alias.type === "ObjectExpression" ? record(alias, "Alias") : scope.read(alias),
      );
    return { kind: "list", items };
  };
  return readEntries(propertiesOf(node), read, scope);
}

function readInputs(
  properties: WrittenProperty[],
  { member }: Callee,
  scope: ExampleScope,
): Entry[] {
  return member
    ? readFieldEntries(properties, member.inputs, member.id, scope)
    : readEntries(properties, ({ value }) => scope.read(value), scope);
}

function calleeOf(
  sdk: SdkPackage,
  path: readonly string[],
  kind: Callee["kind"],
  node: Node,
  { provider, slips }: ExampleScope,
): Callee & { isOutputForm: boolean } {
  const written = path.join(".");
  if (sdk !== provider.info) {
    const given = splitId(written || refuseAt(node, "calls a module"));
    // No SDK has a module `index`. Where the generator names one, it has guessed the class too.
    const isGuessed = given.module === "index";
    const prefix =
      isGuessed && kind === "resource" ? (provider.quirksOf?.(sdk.name).classPrefix ?? "") : "";
    const module = isGuessed ? "" : given.module;
    const name = given.name.startsWith(prefix) ? given.name : prefix + given.name;
    if (isGuessed)
      slips.add(`writes ${quote(`${sdk.name}.${name}`)} as ${quote(`${sdk.name}.${written}`)}`);
    const isOutputForm = kind === "function" && name.endsWith("Output");
    return {
      kind,
      package: sdk,
      module,
      name: isOutputForm ? name.slice(0, -"Output".length) : name,
      isOutputForm,
    };
  }
  const found = memberNamed(written, (id) => provider.members.get(id));
  if (found?.member.kind !== kind)
    refuseAt(node, `uses ${quote(written)}, which is no ${kind} of this version`);
  const { member, isOutputForm } = found;
  if (member.overlay)
    refuseAt(node, `uses ${quote(member.id)}, which each SDK writes in its own way`);
  return {
    ...member,
    member,
    package: sdk,
    isOutputForm: isOutputForm || member.onlyForm === "output",
  };
}

function shapeOf({ member, kind }: Callee): Shape {
  if (member?.returns) return { kind: "typed", type: member.returns };
  return member ? { kind: "member", member } : { kind: "foreign", isResource: kind === "resource" };
}

/** A resource or function of any provider's SDK. `path` leads to it from the SDK's root. */
export function readSdkCall(
  node: Invocation,
  sdk: SdkPackage,
  path: readonly string[],
  scope: ExampleScope,
): Expression {
  const [first, second, third] = node.arguments;
  if (node.type === "NewExpression") {
    const callee = calleeOf(sdk, path, "resource", node, scope);
    const name = scope.read(first ?? refuseAt(node, "gives a resource no name"));
    const inputs = readInputs(propertiesOf(second), callee, scope);
    return {
      kind: "resource",
      callee,
      name,
      inputs,
      options: readOptions(third, "resource", scope),
      shape: shapeOf(callee),
    };
  }
  if (path.at(-1) === "get" && /^[A-Z]/.test(path.at(-2) ?? "")) {
    const callee = calleeOf(sdk, path.slice(0, -1), "resource", node, scope);
    if (!first || !second || third) refuseAt(node, "looks a resource up by more than its id");
    return {
      kind: "existing",
      callee,
      name: scope.read(first),
      id: scope.read(second),
      shape: shapeOf(callee),
    };
  }
  const { isOutputForm, ...callee } = calleeOf(sdk, path, "function", node, scope);
  const order = callee.member?.positional;
  const positional = order?.flatMap((name, at) => {
    const value = node.arguments[at];
    return value ? [{ name, value, node: value }] : [];
  });
  const inputs = readInputs(positional ?? propertiesOf(first), callee, scope);
  const options = readOptions(
    node.arguments[order?.length ?? 1],
    isOutputForm ? "outputCall" : "call",
    scope,
  );
  return {
    kind: "call",
    callee,
    isOutputForm,
    inputs,
    options,
    shape: shapeOf(callee),
    timing: isOutputForm ? "output" : "promise",
  };
}
