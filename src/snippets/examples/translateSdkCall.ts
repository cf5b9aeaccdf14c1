import type { CallExpression, NewExpression, Node } from "@babel/types";
import { memberName } from "../../languages/names";
import { pythonConstructorKeyword, pythonName } from "../../languages/python/pythonName";
import { memberNamed } from "../../model/exampleCode";
import type { Member } from "../../model/member";
import { quote } from "../../model/words/quote";
import type { Item } from "../code/expression";
import { dotted } from "../code/literals";
import { pythonDialect } from "../python/pythonDialect";
import { takesDicts } from "../snippetRequest";
import { typed, type Term } from "./term";
import { fieldItems, itemsOf, propertiesOf, type Property } from "./translateData";
import { refuse, type Import, type Translation } from "./Translation";

type Invocation = CallExpression | NewExpression;

/** Each class of options with those that Python takes as TypeScript does, but for their spelling. */
const OPTIONS = {
  ResourceOptions: `additionalSecretOutputs aliases customTimeouts deleteBeforeReplace deletedWith
    dependsOn id ignoreChanges import parent protect provider providers replaceOnChanges
    retainOnDelete version`.split(/\s+/),
  InvokeOptions: ["parent", "provider", "version"],
  InvokeOutputOptions: ["dependsOn", "parent", "provider", "version"],
  CustomTimeouts: ["create", "delete", "update"],
  Alias: ["name", "parent", "project", "stack", "type"],
};

function optionsCall(node: Node, className: keyof typeof OPTIONS, t: Translation): Term {
  const valueOf = ({ name, value }: Property): Term => {
    if (!OPTIONS[className].includes(name))
      refuse(value, `sets the option ${quote(name)}, which is not translated`);
    if (name === "customTimeouts") return optionsCall(value, "CustomTimeouts", t);
    if (name !== "aliases" || value.type !== "ArrayExpression") return t.translate(value);
    const aliases = value.elements.flatMap((alias) => {
      if (!alias) return [];
      return alias.type === "ObjectExpression"
        ? optionsCall(alias, "Alias", t)
        : t.translate(alias);
    });
    return typed({ kind: "list", items: aliases.map(({ code }) => ({ value: code })) }, "any");
  };
  const keyOf = (name: string): string => (name === "type" ? "type_" : pythonName(name));
  const { items } = itemsOf(propertiesOf(node), keyOf, valueOf, t);
  return typed({ kind: "call", callee: `${t.names.pulumi()}.${className}`, items }, "any");
}

function optionsItem(
  node: Node | undefined,
  className: keyof typeof OPTIONS,
  t: Translation,
): Item[] {
  if (!node || propertiesOf(node).length === 0) return [];
  return [{ key: "opts", value: optionsCall(node, className, t).code }];
}

/** Without another package's types, only its top keys are respelled. Its SDK takes both beneath. */
function argumentItems(
  properties: Property[],
  member: Member | undefined,
  keyOf: (name: string) => string,
  t: Translation,
): Item[] {
  if (!member) return itemsOf(properties, keyOf, ({ value }) => t.translate(value), t).items;
  const slot = {
    classes: t.classes,
    respellsKeys: takesDicts(member),
    inFunction: member.kind === "function",
  };
  return fieldItems(properties, { fields: member.inputs, owner: member.id }, keyOf, slot, t).items;
}

interface Callee {
  /** Absent in another package. */
  member?: Member;
  code: string;
  isOutputForm: boolean;
}

function calleeOf(
  { module, alias = "", path }: Import,
  kind: "resource" | "function",
  node: Node,
  t: Translation,
): Callee {
  const { info, members } = t.provider;
  if (module !== info.sdk.typescript.packageName) {
    const name = path.at(-1) ?? refuse(node, "calls a module");
    const spelled = [...path.slice(0, -1), memberName({ kind, name }, "python")];
    return { code: dotted([alias, ...spelled], "python"), isOutputForm: name.endsWith("Output") };
  }
  const found = memberNamed(path.join("."), (id) => members.get(id));
  if (found?.member.kind !== kind)
    refuse(node, `uses ${quote(path.join("."))}, which is no ${kind} of this version`);
  const { member, isOutputForm } = found;
  if (member.overlay)
    refuse(node, `uses ${quote(member.id)}, which each SDK writes in its own way`);
  const name = memberName(member, "python") + (isOutputForm ? "_output" : "");
  const code = pythonDialect.qualified(alias, { ...member, name });
  return { member, code, isOutputForm: isOutputForm || member.onlyForm === "output" };
}

function resourceTerm(callee: string, items: Item[], member: Member | undefined): Term {
  return {
    code: { kind: "call", callee, items },
    shape: member ? { kind: "member", member } : { kind: "foreign", isResource: true },
    timing: "plain",
  };
}

function translateResource(node: Invocation, imported: Import, t: Translation): Term {
  const { member, code } = calleeOf(imported, "resource", node, t);
  const [name = refuse(node, "gives a resource no name"), inputs, options] = node.arguments;
  const items = [
    { value: t.translate(name).code },
    ...argumentItems(propertiesOf(inputs), member, pythonConstructorKeyword, t),
    ...optionsItem(options, "ResourceOptions", t),
  ];
  return resourceTerm(code, items, member);
}

/** `Bucket.get(name, id)`. */
function translateGet(node: Invocation, imported: Import, t: Translation): Term {
  const { member, code } = calleeOf(imported, "resource", node, t);
  if (node.arguments.length !== 2) refuse(node, "looks a resource up by more than its id");
  const items = node.arguments.map((argument) => ({ value: t.translate(argument).code }));
  return resourceTerm(`${code}.get`, items, member);
}

function translateFunction(node: Invocation, imported: Import, t: Translation): Term {
  const { member, code, isOutputForm } = calleeOf(imported, "function", node, t);
  const order = member?.positional;
  const properties = order
    ? order.flatMap((name, at) => {
        const value = node.arguments[at];
        return value ? { name, value, node: value } : [];
      })
    : propertiesOf(node.arguments[0]);
  const items = [
    ...argumentItems(properties, member, pythonName, t),
    ...optionsItem(
      node.arguments[order?.length ?? 1],
      isOutputForm ? "InvokeOutputOptions" : "InvokeOptions",
      t,
    ),
  ];
  const result = member?.returns && ({ kind: "typed", type: member.returns } as const);
  return {
    code: { kind: "call", callee: code, items },
    shape: result ?? (member ? { kind: "member", member } : { kind: "foreign", isResource: false }),
    timing: isOutputForm ? "output" : "promise",
  };
}

/** A resource or function of any provider's SDK. */
export function translateSdkCall(node: Invocation, imported: Import, t: Translation): Term {
  if (node.type === "NewExpression") return translateResource(node, imported, t);
  const { path } = imported;
  return path.at(-1) === "get" && /^[A-Z]/.test(path.at(-2) ?? "")
    ? translateGet(node, { ...imported, path: path.slice(0, -1) }, t)
    : translateFunction(node, imported, t);
}
