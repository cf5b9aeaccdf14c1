import type { ArrayExpression, Node, ObjectExpression } from "@babel/types";
import type { Field, ObjectType, TypeRef } from "../../../model/types";
import { quote } from "../../../model/words/quote";
import { latestOf, type Entry, type Expression, type Shape } from "../../../program/tree";
import { ANY, refuseAt, refuseSyntax, spanOf, typed, type ExampleScope } from "./ExampleScope";

export interface WrittenProperty {
  name: string;
  value: Node;
  node: Node;
  /** The values that the same key was given before. */
  earlier?: Node[];
}

/** Of keys that repeat, the last counts. */
export function propertiesOf(object: Node | undefined): WrittenProperty[] {
  if (!object) return [];
  if (object.type !== "ObjectExpression")
    refuseAt(object, "has arguments that are not written out");
  const properties = object.properties.map((node): [string, WrittenProperty] => {
    if (node.type !== "ObjectProperty") return refuseSyntax(node);
    const { key, value, computed } = node;
    const isLiteral = key.type === "StringLiteral" || key.type === "NumericLiteral";
    const bare = key.type === "Identifier" && !computed ? key.name : undefined;
    const name = isLiteral ? String(key.value) : (bare ?? refuseAt(node, "computes a key"));
    return [name, { name, value, node }];
  });
  const byName = new Map<string, WrittenProperty>();
  for (const [name, property] of properties) {
    const before = byName.get(name);
    byName.set(name, { ...property, earlier: before && [...(before.earlier ?? []), before.value] });
  }
  return [...byName.values()];
}

export function readEntries(
  properties: readonly WrittenProperty[],
  read: (property: WrittenProperty) => Expression,
  scope: ExampleScope,
): Entry[] {
  return properties.map((property) => {
    const span = spanOf(property.node);
    return {
      key: property.name,
      span,
      comments: scope.takeComments(span.line),
      value: read(property),
    };
  });
}

/** Reads each property by the type of its field. `owner` names the fields in a refusal. */
export function readFieldEntries(
  properties: readonly WrittenProperty[],
  fields: readonly Field[],
  owner: string,
  scope: ExampleScope,
): Entry[] {
  const read = ({ name, value, node, earlier }: WrittenProperty): Expression => {
    const field = fields.find((one) => one.name === name);
    if (!field) refuseAt(node, `sets ${quote(name)}, which ${quote(owner)} does not have`);
    if (!earlier || field.type.kind !== "array") return scope.read(value, field.type);
    // Terraform's blocks of one name add up.
    scope.slips.add(`sets the list ${quote(name)} twice`);
    return [...earlier, value]
      .map((one) => scope.read(one, field.type))
      .reduce((left, right) => {
        const timing = latestOf([left, right]);
        if (left.kind === "list" && right.kind === "list")
          return { ...left, items: [...left.items, ...right.items], timing };
        if (
          ![left, right].every(
            ({ kind }) => kind === "list" || kind === "each" || kind === "operation",
          )
        )
          refuseAt(node, `sets ${quote(name)} twice`);
        return { kind: "operation", operator: "+", left, right, shape: { kind: "opaque" }, timing };
      });
  };
  return readEntries(properties, read, scope);
}

const alternativesOf = (type: TypeRef): TypeRef[] =>
  type.kind === "union" ? type.options : [type];

/** The types whose contents are unknown. The SDK takes the schema's keys anywhere within them. */
const isOpen = ({ kind }: TypeRef): boolean =>
  kind === "any" || kind === "external" || kind === "unresolved";

function itemType(type: TypeRef, kind: "array" | "map"): TypeRef | undefined {
  const options = alternativesOf(type);
  const items = options.flatMap((option) => (option.kind === kind ? option.items : []));
  if (items.length > 1) return { kind: "union", options: items.flatMap(alternativesOf) };
  return items[0] ?? (options.some(isOpen) ? ANY : undefined);
}

export function readList(
  node: ArrayExpression,
  expected: TypeRef,
  scope: ExampleScope,
): Expression {
  const type =
    itemType(expected, "array") ?? refuseAt(node, "gives a list where the SDK takes none");
  const items = node.elements.map((element) =>
    scope.read(element ?? refuseAt(node, "leaves a hole in a list"), type),
  );
  const first = items[0]?.shape ?? { kind: "typed", type };
  const shape: Shape =
    first.kind === "typed"
      ? { kind: "typed", type: { kind: "array", items: first.type } }
      : { kind: "opaque" };
  return { kind: "list", items, shape, timing: latestOf(items) };
}

function fits({ input = [] }: ObjectType, properties: readonly WrittenProperty[]): boolean {
  return properties.every(({ name, value }) => {
    const field = input.find((one) => one.name === name);
    const isOther =
      value.type === "StringLiteral" && (field?.constant ?? value.value) !== value.value;
    return field && !isOther;
  });
}

function isComplete({ input = [] }: ObjectType, properties: readonly WrittenProperty[]): boolean {
  return input.every(
    (field) => !field.required || properties.some(({ name }) => name === field.name),
  );
}

/** The expected type alone tells a block, whose keys are fields, from a map, whose keys are data. */
export function readObject(
  node: ObjectExpression,
  expected: TypeRef,
  scope: ExampleScope,
): Expression {
  const properties = propertiesOf(node);
  const objects = alternativesOf(expected).flatMap((option) => {
    const named = option.kind === "named" ? scope.provider.types.get(option.id) : undefined;
    return named?.kind === "object" ? named : [];
  });
  const inMap = itemType(expected, "map");
  const fitting = objects.filter((option) => fits(option, properties));
  const type =
    fitting.find((option) => isComplete(option, properties)) ??
    (inMap ? undefined : (fitting[0] ?? objects[0]));
  if (!type && !inMap) refuseAt(node, "gives an object where the SDK takes none");
  const entries = type
    ? readFieldEntries(properties, type.input ?? [], type.name, scope)
    : readEntries(properties, ({ value }) => scope.read(value, inMap), scope);
  const timing = latestOf(entries.map(({ value }) => value));
  if (!type) return { kind: "map", entries, shape: typed("any"), timing };
  return {
    kind: "block",
    type,
    entries,
    inUnion: expected.kind === "union",
    shape: { kind: "opaque" },
    timing,
  };
}
