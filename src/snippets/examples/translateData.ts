import type { ArrayExpression, Node, ObjectExpression } from "@babel/types";
import { objectTypeName } from "../../languages/names";
import { pythonName } from "../../languages/python/pythonName";
import { isRequiredIn, type Field, type ObjectType, type TypeRef } from "../../model/types";
import { quote as quoteName } from "../../model/words/quote";
import type { Item } from "../code/expression";
import { quote } from "../code/literals";
import { pythonDialect } from "../python/pythonDialect";
import { latestOf, typed, UNTYPED, type Slot, type Term, type Timing } from "./term";
import { lineOf, refuse, refuseSyntax, type Translation } from "./Translation";

export interface Property {
  name: string;
  value: Node;
  node: Node;
}

export interface Items {
  items: Item[];
  timing: Timing;
}

/** Of keys that repeat, the last counts. */
export function propertiesOf(object: Node | undefined): Property[] {
  if (!object) return [];
  if (object.type !== "ObjectExpression") refuse(object, "has arguments that are not written out");
  const properties = object.properties.map((node): [string, Property] => {
    if (node.type !== "ObjectProperty") return refuseSyntax(node);
    const { key, value, computed } = node;
    const isLiteral = key.type === "StringLiteral" || key.type === "NumericLiteral";
    const bare = key.type === "Identifier" && !computed ? key.name : undefined;
    const name = isLiteral ? String(key.value) : (bare ?? refuse(node, "computes a key"));
    return [name, { name, value, node }];
  });
  return [...new Map(properties).values()];
}

export function itemsOf(
  properties: readonly Property[],
  keyOf: (name: string) => string,
  valueOf: (property: Property) => Term,
  t: Translation,
): Items {
  const terms = properties.map((property) => {
    const sourceLine = lineOf(property.node);
    const comments = t.takeComments(sourceLine);
    const { code, timing } = valueOf(property);
    return { timing, item: { key: keyOf(property.name), value: code, comments, sourceLine } };
  });
  return { items: terms.map(({ item }) => item), timing: latestOf(terms) };
}

/** Translates each property by the type of its field. `owner` names the fields in a refusal. */
export function fieldItems(
  properties: readonly Property[],
  { fields, owner }: { fields: readonly Field[]; owner: string },
  keyOf: (name: string) => string,
  slot: Omit<Slot, "type">,
  t: Translation,
): Items {
  const valueOf = ({ name, value, node }: Property): Term => {
    const field = fields.find((one) => one.name === name);
    if (!field) refuse(node, `sets ${quoteName(name)}, which ${quoteName(owner)} does not have`);
    return t.translate(value, { ...slot, type: field.type });
  };
  return itemsOf(properties, keyOf, valueOf, t);
}

const optionsOf = (type: TypeRef): TypeRef[] => (type.kind === "union" ? type.options : [type]);

/** Nothing is known of what is beneath these. The SDK takes the schema's keys anywhere. */
const isOpen = ({ kind }: TypeRef): boolean =>
  kind === "any" || kind === "external" || kind === "unresolved";

function itemType(type: TypeRef, kind: "array" | "map"): TypeRef | undefined {
  const options = optionsOf(type);
  const items = options.flatMap((option) => (option.kind === kind ? option.items : []));
  if (items.length > 1) return { kind: "union", options: items.flatMap(optionsOf) };
  return items[0] ?? (options.some(isOpen) ? UNTYPED.type : undefined);
}

export function translateList(node: ArrayExpression, slot: Slot, t: Translation): Term {
  const type =
    itemType(slot.type, "array") ?? refuse(node, "gives a list where the SDK takes none");
  const terms = node.elements.map((element) =>
    t.translate(element ?? refuse(node, "leaves a hole in a list"), { ...slot, type }),
  );
  const shape = terms[0]?.shape ?? { kind: "typed", type };
  return {
    code: { kind: "list", items: terms.map(({ code }) => ({ value: code })) },
    shape:
      shape.kind === "typed"
        ? { kind: "typed", type: { kind: "array", items: shape.type } }
        : { kind: "opaque" },
    timing: latestOf(terms),
  };
}

function fits({ input = [] }: ObjectType, properties: readonly Property[]): boolean {
  return properties.every(({ name, value }) => {
    const field = input.find((one) => one.name === name);
    const isOther =
      value.type === "StringLiteral" && (field?.constant ?? value.value) !== value.value;
    return field && !isOther;
  });
}

function isComplete({ input = [] }: ObjectType, properties: readonly Property[]): boolean {
  return input.every(
    (field) => !isRequiredIn("python", field) || properties.some(({ name }) => name === field.name),
  );
}

function typedObject(
  type: ObjectType,
  properties: readonly Property[],
  slot: Slot,
  t: Translation,
): Term {
  const declared = { fields: type.input ?? [], owner: type.name };
  // Pulumi may send a dict's keys untranslated within a union.
  const respellsKeys = slot.respellsKeys && slot.type.kind !== "union";
  const { info } = t.provider;
  // A class refuses to be made without a required field, and the `config` module exports none.
  const hasClass = isComplete(type, properties) && type.module !== "config";
  if (!hasClass || (!slot.classes && respellsKeys)) {
    const keyOf = (name: string): string => quote(respellsKeys ? pythonName(name) : name, "python");
    const { items, timing } = fieldItems(properties, declared, keyOf, { ...slot, respellsKeys }, t);
    return { code: { kind: "object", items }, shape: { kind: "opaque" }, timing };
  }
  const inner = { ...slot, respellsKeys, classes: true };
  const { items, timing } = fieldItems(properties, declared, pythonName, inner, t);
  const naming = { language: "python", side: "input", sdk: info.sdk } as const;
  const name = objectTypeName(type, { ...naming, inFunction: slot.inFunction });
  const alias = t.names.import(info.sdk.python.packageName, info.name);
  const callee = pythonDialect.qualified(alias, { ...type, name });
  return { code: { kind: "call", callee, items }, shape: { kind: "opaque" }, timing };
}

/** The type alone tells an object, whose keys Python respells, from a map, whose keys are data. */
export function translateObject(node: ObjectExpression, slot: Slot, t: Translation): Term {
  const properties = propertiesOf(node);
  const objects = optionsOf(slot.type).flatMap((option) => {
    const named = option.kind === "named" ? t.provider.types.get(option.id) : undefined;
    return named?.kind === "object" ? named : [];
  });
  const inMap = itemType(slot.type, "map");
  const fitting = objects.filter((option) => fits(option, properties));
  const type =
    fitting.find((option) => isComplete(option, properties)) ??
    (inMap ? undefined : (fitting[0] ?? objects[0]));
  if (type) return typedObject(type, properties, slot, t);
  if (!inMap) refuse(node, "gives an object where the SDK takes none");
  const { items, timing } = itemsOf(
    properties,
    (name) => quote(name, "python"),
    ({ value }) => t.translate(value, { ...slot, type: inMap }),
    t,
  );
  return typed({ kind: "object", items }, "any", timing);
}
