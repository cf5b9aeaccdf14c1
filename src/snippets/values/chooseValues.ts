import { childNodes, nearestNode, rootNodes, secrecyOf, type FieldNode } from "../../model/fieldTree";
import { InputError } from "../../model/InputError";
import { isRequiredIn } from "../../model/languages";
import type { Member } from "../../model/member";
import { fieldName } from "../../model/names";
import type { Knowledge } from "../../model/package";
import type { Language } from "../../model/prose";
import { objectsIn } from "../../model/typeGraph";
import type { ObjectType, Primitive, TypeRef, TypeTable } from "../../model/types";
import { knownScalar, placeholder, suggestEnumMember } from "./suggestScalar";
import { usesOutputForm, type Entry, type Value } from "./value";

/** A schema can require exponentially many fields, or nest them deeper than the call stack. */
const MAX_FIELDS = 50_000;
const MAX_DEPTH = 64;

/** Stands in where the source cannot tell, so that no snippet invites a password in plain text. */
const SECRET_NAME = /(?:password|passphrase|(?:client|shared)Secret|privateKey|accessToken)$/i;

export class TooManyFields extends InputError {}

/** A field that the user asked for. */
export interface PickedField {
  path: string;
  /** The paths of its ancestors, and its own. */
  lineage: ReadonlySet<string>;
}

export interface Choice {
  member: Member;
  types: TypeTable;
  knows: Knowledge;
  language: Language;
  picks: PickedField[];
  /** The level down to which optional fields are set too; 0 for none. */
  optionalDepth: number;
  maxFields?: number;
}

export interface ChosenValues {
  entries: Entry[];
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
interface Place {
  node: FieldNode;
  /** The picks beneath the node. */
  picks: PickedField[];
  /** The types around the node, each with whether it was entered for its required fields alone. */
  around: { type: ObjectType; bare: boolean }[];
  withOptional: boolean;
  inSecret: boolean;
  plain: boolean;
  /** The innermost union, until an object type is entered. */
  union?: Union;
  /** Collects the comments on the node's entry. */
  comments: string[];
}

type Level = Pick<Place, "picks" | "around" | "withOptional" | "inSecret">;

function isSettable({ field, outputOnly }: FieldNode): boolean {
  return !outputOnly && field.deprecated === undefined;
}

/** Python's Output form of a function takes Outputs only as whole arguments. */
function refusesOutputs({ field, depth }: FieldNode, { member, language }: Walk): boolean {
  if (member.kind !== "function") return false;
  const whole = depth === 1 && field.type.kind !== "array" && field.type.kind !== "map";
  return !usesOutputForm(member) || (language === "python" && !whole);
}

function fromConfig(place: Place, reason: string): Value {
  place.comments.push(reason);
  return { kind: "config", node: place.node, type: "object", secret: false };
}

function primitiveValue(type: Primitive, place: Place, walk: Walk): Value {
  const { node, inSecret } = place;
  const known = knownScalar(node.field, type);
  const secrecy = secrecyOf(node, walk.member.kind, walk.knows);
  const suspect = inSecret || (secrecy === null && SECRET_NAME.test(node.field.name));
  if (secrecy || (suspect && type === "string" && known === undefined)) {
    return { kind: "config", node, type, secret: !place.plain };
  }
  return { kind: "scalar", value: known ?? placeholder(node.field, type) };
}

/** Whether filling a type's required fields would never end. */
function loops(type: ObjectType, { around, picks }: Place): boolean {
  return picks.length === 0 && around.some((outer) => outer.bare && outer.type === type);
}

function leadsOnlyToLoops(type: TypeRef, place: Place, { types }: Walk): boolean {
  const objects = objectsIn(type, types);
  return objects.length > 0 && objects.every((object) => loops(object, place));
}

/** For "all", a list or map of a union holds one item of each object type. */
function itemOfEachOption(union: Union, place: Place, walk: Walk): Value[] {
  if (!place.withOptional || place.node.depth >= walk.optionalDepth) return [];
  const fresh = objectsIn(
    { ...union, options: union.options.filter(({ kind }) => kind === "named") },
    walk.types,
  ).filter((option) => !place.around.some(({ type }) => type === option));
  if (fresh.length < 2) return [];
  place.comments.push(`One item for each of ${fresh.length} types that fit here.`);
  return fresh.map((option) => objectValue(option, { ...place, union, comments: [] }, walk));
}

/** One item, and more where picks belong to different options of a union. */
function itemValues(type: TypeRef, place: Place, walk: Walk): Value[] {
  if (leadsOnlyToLoops(type, place, walk)) return [];
  const items = type.kind === "union" ? itemOfEachOption(type, place, walk) : [];
  if (items.length > 0) return items;
  for (let { picks } = place; ;) {
    const item = valueOf(type, { ...place, picks }, walk);
    const left = picks.filter(({ path }) => !walk.placed.has(path));
    if (items.length === 0 || left.length < picks.length) items.push(item);
    if (left.length === 0 || left.length === picks.length) return items;
    picks = left;
  }
}

/** Higher is better: an option that holds the picks, then one that is short or, for "all", full. */
function merit(option: TypeRef, place: Place, walk: Walk): number {
  const objects = objectsIn(option, walk.types);
  if (objects.length === 0) {
    if (option.kind === "unresolved") return 0;
    if (option.kind === "external") return 1;
    return option.kind === "named" ? 5 : 4;
  }
  if (leadsOnlyToLoops(option, place, walk)) return 0;
  if (place.picks.length > 0) {
    const children = childNodes(place.node, walk.types, objects);
    const holds = ({ path }: PickedField): boolean =>
      nearestNode(children, path, walk.types)?.path === path;
    return 10 * place.picks.filter(holds).length;
  }
  if (place.around.some(({ type }) => objects.includes(type))) return 2;
  return place.withOptional ? 6 : 3;
}

function unionValue(union: Union, place: Place, walk: Walk): Value {
  const merits = union.options.map((option) => merit(option, place, walk));
  const best = union.options[merits.indexOf(Math.max(...merits))] ?? { kind: "any" };
  return valueOf(best, { ...place, union }, walk);
}

/** Makes constants of the fields that tell a union's options apart, so they are always set. */
function withTags(nodes: FieldNode[], type: ObjectType, union: Union | undefined): FieldNode[] {
  if (!union) return nodes;
  const { property, mapping = [] } = union.discriminator ?? {};
  const tag = mapping.find(({ typeId }) => typeId === type.id)?.value;
  return nodes.map((node) => {
    const constant = node.field.constant ?? (node.field.name === property ? tag : undefined);
    if (constant === undefined) return node;
    return { ...node, field: { ...node.field, constant, required: true, requiredInPython: true } };
  });
}

function objectValue(type: ObjectType, place: Place, walk: Walk): Value {
  if (loops(type, place)) return fromConfig(place, `${type.name} requires itself without end.`);
  const { node, picks, around, union, comments } = place;
  const options = union ? objectsIn(union, walk.types).length : 1;
  if (options > 1) comments.push(`${type.name}, one of ${options} types that fit here.`);

  const nodes = withTags(childNodes(node, walk.types, [type]), type, union);
  const repeats = around.some((outer) => outer.type === type);
  const withOptional = place.withOptional && !repeats && node.depth < walk.optionalDepth;
  const hidden = nodes.filter((n) => isSettable(n) && !isRequiredIn(walk.language, n.field)).length;
  if (place.withOptional && !withOptional && hidden > 0) {
    const omitted = `${hidden} optional ${hidden === 1 ? "field" : "fields"} left out`;
    comments.push(repeats ? `${type.name} repeats here: ${omitted}.` : `Stopped here: ${omitted}.`);
    walk.cut ||= !repeats;
  }

  const level: Level = {
    picks,
    withOptional,
    around: [...around, { type, bare: !withOptional && picks.length === 0 }],
    inSecret: place.inSecret || node.field.secret === true,
  };
  return { kind: "object", type, entries: entriesOf(nodes, level, walk), alternative: options > 1 };
}

function namedValue(id: string, place: Place, walk: Walk): Value {
  const type = walk.types.get(id);
  if (!type) return fromConfig(place, `The type ${id} is not declared.`);
  if (type.kind === "object") return objectValue(type, place, walk);
  const member = suggestEnumMember(place.node.field, type);
  if (!member) return primitiveValue(type.base, place, walk);
  const open = place.union?.options.some(({ kind }) => kind === type.base) ?? false;
  return { kind: "enum", type, member, open };
}

function valueOf(type: TypeRef, place: Place, walk: Walk): Value {
  switch (type.kind) {
    case "string":
    case "integer":
    case "number":
    case "boolean":
      return primitiveValue(type.kind, place, walk);
    case "any":
      return primitiveValue("string", place, walk);
    case "asset":
    case "archive":
      return { kind: type.kind, path: `./${place.node.field.name}` };
    case "array":
    case "map": {
      const plain = type.plainItems === true || refusesOutputs(place.node, walk);
      const items = itemValues(type.items, { ...place, plain }, walk);
      return { kind: type.kind === "map" ? "map" : "list", items };
    }
    case "union":
      return unionValue(type, place, walk);
    case "named":
      return namedValue(type.id, place, walk);
    case "resource":
      return { kind: "resource", ref: type };
    case "external":
      if (type.target === "resource") return { kind: "resource", ref: type };
      return fromConfig(place, `${type.name} is declared by the ${type.package} package.`);
    case "unresolved":
      return fromConfig(place, "The type of this field is unresolved.");
  }
}

function entryOf(node: FieldNode, level: Level, walk: Walk): Entry {
  const { field, path } = node;
  if (++walk.fieldCount > (walk.maxFields ?? MAX_FIELDS) || node.depth > MAX_DEPTH) {
    throw new TooManyFields(
      `A program for ${walk.member.id} needs more than ${MAX_FIELDS} fields or ${MAX_DEPTH} levels.`,
    );
  }
  walk.placed.add(path);
  const comments: string[] = [];
  if (field.deprecated !== undefined) {
    const required = isRequiredIn(walk.language, field) ? ", but still required" : "";
    comments.push(`Deprecated${required}: ${fieldName(field, walk.language)}.`);
  }
  const place: Place = {
    ...level,
    node,
    picks: level.picks.filter((pick) => pick.path !== path && pick.lineage.has(path)),
    plain: field.plain === true || refusesOutputs(node, walk),
    comments,
  };
  const value: Value =
    field.constant === undefined
      ? valueOf(field.type, place, walk)
      : { kind: "scalar", value: field.constant };
  return { name: field.name, value, comments: [...new Set(comments)] };
}

/** What the language requires comes first, and is set even where the docs call it an output. */
function entriesOf(nodes: FieldNode[], level: Level, walk: Walk): Entry[] {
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
  const level: Level = { picks, around: [], withOptional: optionalDepth > 0, inSecret: false };
  const entries = entriesOf(rootNodes(member, "input"), level, walk);
  const displaced = picks.map(({ path }) => path).filter((path) => !walk.placed.has(path));
  return { entries, displaced, cut: walk.cut };
}
