import type { LanguageThatCan } from "../../languages/abilities";
import { fieldName, spellPath } from "../../languages/names";
import { WRITERS } from "../../languages/writers";
import { childNodes, nearestNode, rootNodes, type FieldNode } from "../../model/fieldTree";
import { itemAddress, itemIndex, joinPath, lastName, splitId } from "../../model/ids";
import { InputError } from "../../model/InputError";
import type { Member } from "../../model/member";
import type { Knowledge } from "../../model/package";
import { getOrMake, groupBy } from "../../model/plainData";
import { objectsIn } from "../../model/typeGraph";
import {
  isRequiredIn,
  type ObjectType,
  type Primitive,
  type TypeRef,
  type TypeTable,
} from "../../model/types";
import { quoteList } from "../../model/words/quote";
import { plural } from "../../model/words/text";
import type { Examples } from "../typical/Examples";
import { choicesOf, isSettable } from "./fieldKinds";
import type { PickedField } from "./resolvePaths";
import { scalarValue, usualMap } from "./scalarValue";
import { suggestEnumMember, type Wanted } from "./suggestScalar";
import { mapKey, usesOutputForm, type ChosenInput, type Value } from "./value";

/** A schema can require exponentially many fields, or nest them deeper than the call stack. */
const MAX_FIELDS = 50_000;
const MAX_DEPTH = 64;
const MAX_ITEMS = 16;

export class TooManyFields extends InputError {}

export interface Choice {
  member: Member;
  types: TypeTable;
  knows: Knowledge;
  language: LanguageThatCan<"write">;
  examples: Examples;
  /** For each field, the instance among the examples whose value it takes. */
  followed?: ReadonlyMap<string, number>;
  picks: PickedField[];
  /** The level down to which optional fields are set too; 0 for none. */
  optionalDepth: number;
  maxFields?: number;
}

export interface ChosenValues {
  entries: ChosenInput[];
  /** Picks that belong to another option of a union than the one taken. */
  displaced: string[];
  /** Whether `optionalDepth` left anything out. */
  cut: boolean;
}

interface Walk extends Choice {
  fieldCount: number;
  placed: Set<string>;
  cut: boolean;
}

type Union = Extract<TypeRef, { kind: "union" }>;

/** Where in the tree a value is being chosen. */
interface Spot {
  node: FieldNode;
  address: string;
  /** The picks of the node itself. */
  own: PickedField[];
  /** The picks beneath the node. */
  picks: PickedField[];
  /** The types around the node, each with whether it was entered for its required fields alone. */
  around: { type: ObjectType; bare: boolean }[];
  withOptional: boolean;
  plain: boolean;
  /** The index of the item, in a list or map that has several. */
  position: number;
  /** The innermost union, until an object type is entered. */
  union?: Union;
  /** Collects the comments on the node's entry. */
  comments: string[];
}

type Level = Pick<Spot, "address" | "picks" | "around" | "withOptional" | "position">;

/** In some languages, a function's Output form takes Outputs only as whole arguments. */
function refusesOutputs({ field, depth }: FieldNode, { member, language }: Walk): boolean {
  if (member.kind !== "function") return false;
  const whole = depth === 1 && field.type.kind !== "array" && field.type.kind !== "map";
  return !usesOutputForm(member) || !(whole || WRITERS[language].takesNestedOutputs);
}

function fromConfig(spot: Spot, reason: string): Value {
  spot.comments.push(reason);
  return { kind: "config", node: spot.node, type: "object", secret: false };
}

function wantedAt({ node, position, own }: Spot, walk: Walk): Wanted {
  const { examples, language, types } = walk;
  return {
    ...{ node, position, language },
    usage: examples.usageIn(walk.followed?.get(node.path), node),
    choices: choicesOf(node, types, examples.usageOf(node)),
    isAsked: own.some(({ isAsked }) => isAsked),
    given: own.find(({ values }) => values)?.values ?? [],
  };
}

/** An item for each value that was given to a list or a map. */
function givenItems(type: TypeRef, spot: Spot, walk: Walk): Value[] {
  if (type.kind === "array" || type.kind === "map") return [];
  return wantedAt(spot, walk).given.map((_, position) =>
    valueOf(type, { ...spot, position }, walk),
  );
}

function primitiveValue(type: Primitive, spot: Spot, walk: Walk): Value {
  return scalarValue(wantedAt(spot, walk), type, spot, walk);
}

/** Whether filling a type's required fields would never end. */
function loops(type: ObjectType, { around, picks }: Spot): boolean {
  return picks.length === 0 && around.some((outer) => outer.bare && outer.type === type);
}

function leadsOnlyToLoops(type: TypeRef, spot: Spot, { types }: Walk): boolean {
  const objects = objectsIn(type, types);
  return objects.length > 0 && objects.every((object) => loops(object, spot));
}

/** For "all", a list or map of a union holds one item of each object type. */
function itemOfEachOption(union: Union, spot: Spot, walk: Walk): Value[] {
  if (!spot.withOptional || spot.node.depth >= walk.optionalDepth) return [];
  const fresh = objectsIn(
    { ...union, options: union.options.filter(({ kind }) => kind === "named") },
    walk.types,
  ).filter((option) => !spot.around.some(({ type }) => type === option));
  if (fresh.length < 2) return [];
  spot.comments.push(`One item for each of ${fresh.length} types that fit here.`);
  return fresh.map((option) => objectValue(option, { ...spot, union, comments: [] }, walk));
}

/** One item, and more where picks belong to different options of a union. */
function itemValues(type: TypeRef, spot: Spot, walk: Walk): Value[] {
  if (leadsOnlyToLoops(type, spot, walk)) return [];
  const items = type.kind === "union" ? itemOfEachOption(type, spot, walk) : [];
  if (items.length > 0) return items;
  for (let { picks } = spot; ;) {
    const item = valueOf(type, { ...spot, picks }, walk);
    const left = picks.filter(({ address }) => !walk.placed.has(address));
    if (items.length === 0 || left.length < picks.length) items.push(item);
    if (left.length === 0 || left.length === picks.length) return items;
    picks = left;
  }
}

function listValue(type: TypeRef, spot: Spot, walk: Walk): Value {
  const given = givenItems(type, spot, walk);
  if (given.length > 0) return { kind: "list", items: given };
  const byItem: Map<number, PickedField[]> = groupBy(spot.picks, ({ address }) =>
    itemIndex(address, spot.address),
  );
  if (byItem.size === 0 || spot.own.some(({ isAsked }) => isAsked)) getOrMake(byItem, 0, () => []);
  const items = [...byItem]
    .sort(([a], [b]) => a - b)
    .flatMap(([index, picks]) => {
      const address = itemAddress(spot.address, index);
      walk.placed.add(address);
      return itemValues(type, { ...spot, address, picks }, walk);
    });
  const least = items.length > 0 ? (spot.node.field.rules?.minItems ?? 0) : 0;
  while (items.length < Math.min(least, MAX_ITEMS)) {
    items.push(valueOf(type, { ...spot, position: items.length }, walk));
  }
  return { kind: "list", items };
}

function mapValue(type: TypeRef, spot: Spot, walk: Walk): Value {
  const given = givenItems(type, spot, walk);
  if (given.length > 0) {
    const keys = wantedAt(spot, walk).given.map(({ key }, at) => key ?? mapKey(at));
    return { kind: "map", items: given, keys };
  }
  const items = itemValues(type, spot, walk);
  // A secret's item is no scalar, so it is never taken from an example.
  const isPlain = items[0]?.kind === "scalar" && spot.node.field.type.kind === "map";
  return (isPlain && usualMap(wantedAt(spot, walk), type)) || { kind: "map", items };
}

/** Higher is better: an option that holds the picks, then one that is short or, for "all", full. */
function merit(option: TypeRef, spot: Spot, walk: Walk): number {
  const objects = objectsIn(option, walk.types);
  if (objects.length === 0) {
    if (option.kind === "unresolved") return 0;
    if (option.kind === "external") return 1;
    return option.kind === "named" ? 5 : 4;
  }
  if (leadsOnlyToLoops(option, spot, walk)) return 0;
  if (spot.picks.length > 0) {
    const children = childNodes(spot.node, walk.types, objects);
    const holds = ({ path }: PickedField): boolean =>
      nearestNode(children, path, walk.types)?.path === path;
    return 10 * spot.picks.filter(holds).length;
  }
  if (spot.around.some(({ type }) => objects.includes(type))) return 2;
  return spot.withOptional ? 6 : 3;
}

function unionValue(union: Union, spot: Spot, walk: Walk): Value {
  const merits = union.options.map((option) => merit(option, spot, walk));
  const best = union.options[merits.indexOf(Math.max(...merits))] ?? { kind: "any" };
  return valueOf(best, { ...spot, union }, walk);
}

/** Makes constants of the fields that tell a union's options apart, so they are always set. */
function withTags(nodes: FieldNode[], type: ObjectType, union: Union | undefined): FieldNode[] {
  if (!union) return nodes;
  const { property, mapping = [] } = union.discriminator ?? {};
  const tag = mapping.find(({ typeId }) => typeId === type.id)?.value;
  return nodes.map((node) => {
    const constant = node.field.constant ?? (node.field.name === property ? tag : undefined);
    if (constant === undefined) return node;
    return { ...node, field: { ...node.field, constant, required: true, requiredIn: undefined } };
  });
}

function objectValue(type: ObjectType, spot: Spot, walk: Walk): Value {
  if (loops(type, spot)) return fromConfig(spot, `${type.name} requires itself without end.`);
  const { node, picks, around, union, comments } = spot;
  const options = union ? objectsIn(union, walk.types).length : 1;
  if (options > 1) comments.push(`${type.name}, one of ${options} types that fit here.`);

  const nodes = withTags(childNodes(node, walk.types, [type]), type, union);
  const repeats = around.some((outer) => outer.type === type);
  const withOptional = spot.withOptional && !repeats && node.depth < walk.optionalDepth;
  const hidden = nodes.filter((n) => isSettable(n) && !isRequiredIn(walk.language, n.field)).length;
  if (spot.withOptional && !withOptional && hidden > 0) {
    const omitted = `${plural(hidden, "optional field")} left out`;
    comments.push(repeats ? `${type.name} repeats here: ${omitted}.` : `Stopped here: ${omitted}.`);
    walk.cut ||= !repeats;
  }

  const level: Level = {
    address: spot.address,
    picks,
    withOptional,
    position: spot.position,
    around: [...around, { type, bare: !withOptional && picks.length === 0 }],
  };
  return { kind: "object", type, entries: entriesOf(nodes, level, walk), alternative: options > 1 };
}

function namedValue(id: string, spot: Spot, walk: Walk): Value {
  const type = walk.types.get(id);
  if (!type) return fromConfig(spot, `The type ${id} is not declared.`);
  if (type.kind === "object") return objectValue(type, spot, walk);
  const wanted = wantedAt(spot, walk);
  const open = spot.union?.options.some(({ kind }) => kind === type.base) ?? false;
  const given = wanted.given[spot.position]?.value;
  const { member, comment } =
    given === undefined
      ? suggestEnumMember(wanted, type)
      : { member: type.values.find(({ value }) => value === given) };
  // Only a field that also takes text can hold a placeholder.
  const isUndecided = comment !== undefined && open && type.base === "string" && !spot.withOptional;
  if (!member || isUndecided) return primitiveValue(type.base, spot, walk);
  if (comment && !spot.withOptional) spot.comments.push(comment);
  return { kind: "enum", type, member, open };
}

function valueOf(type: TypeRef, spot: Spot, walk: Walk): Value {
  switch (type.kind) {
    case "string":
    case "integer":
    case "number":
    case "boolean":
      return primitiveValue(type.kind, spot, walk);
    case "any":
      return primitiveValue("string", spot, walk);
    case "asset":
    case "archive":
      return { kind: type.kind, path: `./${spot.node.field.name}` };
    case "array":
    case "map": {
      const inside = {
        ...spot,
        plain: type.plainItems === true || refusesOutputs(spot.node, walk),
      };
      return (type.kind === "map" ? mapValue : listValue)(type.items, inside, walk);
    }
    case "union":
      return unionValue(type, spot, walk);
    case "named":
      return namedValue(type.id, spot, walk);
    case "resource":
      return { kind: "resource", ref: type };
    case "external":
      if (type.target === "resource") return { kind: "resource", ref: type };
      return fromConfig(spot, `${type.name} is declared by the ${type.package} package.`);
    case "unresolved":
      return fromConfig(spot, "The type of this field is unresolved.");
  }
}

/** A program of all fields sets some that exclude each other, so each names its rivals. */
function rivalsOf(
  { field, path, parent }: FieldNode,
  language: LanguageThatCan<"write">,
): string[] {
  const { conflictsWith = [], exactlyOneOf = [] } = field.rules ?? {};
  const rivals = [...new Set([...conflictsWith, ...exactlyOneOf])]
    .filter((other) => other !== path)
    .map((other) => (splitId(other).module === parent?.path ? lastName(other) : other));
  const names = rivals.map((other) => spellPath(other, language));
  return names.length > 0 ? [`Conflicts with ${quoteList(names)}.`] : [];
}

function entryOf(node: FieldNode, level: Level, walk: Walk): ChosenInput {
  const { field, path } = node;
  if (++walk.fieldCount > (walk.maxFields ?? MAX_FIELDS) || node.depth > MAX_DEPTH) {
    throw new TooManyFields(
      `A program for ${walk.member.id} needs more than ${MAX_FIELDS} fields or ${MAX_DEPTH} levels.`,
    );
  }
  const address = joinPath(level.address, field.name);
  walk.placed.add(address);
  const comments: string[] = [];
  if (field.deprecated !== undefined) {
    const required = isRequiredIn(walk.language, field) ? ", but still required" : "";
    comments.push(`Deprecated${required}: ${fieldName(field, walk.language)}.`);
  }
  if (level.withOptional) comments.push(...rivalsOf(node, walk.language));
  const spot: Spot = {
    ...level,
    node,
    address,
    own: level.picks.filter((pick) => pick.address === address),
    picks: level.picks.filter((pick) => pick.address !== address && pick.lineage.has(path)),
    plain: field.plain === true || refusesOutputs(node, walk),
    comments,
  };
  const value: Value =
    field.constant === undefined
      ? valueOf(field.type, spot, walk)
      : { kind: "scalar", value: field.constant };
  return { node, address, value, comments: [...new Set(comments)] };
}

/** Fields that the language requires come first, and are set even if the docs call them outputs. */
function entriesOf(nodes: FieldNode[], level: Level, walk: Walk): ChosenInput[] {
  const isRequired = (node: FieldNode): boolean => isRequiredIn(walk.language, node.field);
  const isWanted = (node: FieldNode): boolean =>
    (level.withOptional && isSettable(node)) ||
    (!node.outputOnly && level.picks.some(({ lineage }) => lineage.has(node.path)));
  const chosen = [
    ...nodes.filter(isRequired),
    ...nodes.filter((node) => !isRequired(node) && isWanted(node)),
  ];
  return chosen.map((node) => entryOf(node, level, walk));
}

/** Chooses the fields of a member's arguments, and a value for each. */
export function chooseValues(choice: Choice): ChosenValues {
  const { member, picks, optionalDepth } = choice;
  const walk: Walk = { ...choice, fieldCount: 0, placed: new Set(), cut: false };
  const level: Level = {
    address: "",
    picks,
    around: [],
    withOptional: optionalDepth > 0,
    position: 0,
  };
  const entries = entriesOf(rootNodes(member, "input"), level, walk);
  const displaced = picks
    .filter(({ address, isAsked }) => isAsked && !walk.placed.has(address))
    .map(({ address }) => address);
  return { entries, displaced, cut: walk.cut };
}
