import type { OutputValue, SdkName } from "../reading";
import type { Span } from "../span";
import {
  ABSENT,
  type ClassInstruction,
  type ClassMember,
  type Constant,
  type FunctionInstruction,
  MISSING,
  unknown,
} from "./instructions";

/** A variable, or an object's property. It has no value until it is first written. */
export interface Cell {
  value: Value | undefined;
  at: Span;
  owner: ObjectValue;
  /** When a variable was last read and written, by the clock of `Memory`. */
  readAt: number;
  writtenAt: number;
}

interface Mutable {
  /**
   * Whether anything has read the contents. Until then, a loop that adds more needs no second turn.
   */
  wasRead?: boolean;
}

export interface ObjectValue extends Mutable {
  kind: "object";
  cells: Map<string, Cell>;
  /** The place at which the object gets further keys, which are not known. */
  openAt?: Span;
  madeBy?: SdkName;
  /** The values that were stored under unknown keys. */
  rest?: Value;
  instanceOf?: ClassValue;
  /** The object stands for any value of a declared type, which may also be absent. */
  isSample?: boolean;
  /** The object is Python's `ResourceOptions`. */
  isOptions?: boolean;
  /** The object is JavaScript's `Map`, over which a loop meets pairs. */
  isMap?: boolean;
  /**
   * Looks up a name that comes from another module, or from a provider's class that is extended.
   */
  inherited?: (name: string, at: Span) => Value | undefined;
  /** The object's place in the order in which objects were made. */
  serial: number;
  at: Span;
}

export interface ListValue extends Mutable {
  kind: "list";
  items: Value[];
  isExact: boolean;
  at: Span;
}

export interface Scope {
  names: ObjectValue;
  parent?: Scope;
  isFunction: boolean;
}

export interface Closure {
  kind: "closure";
  node: FunctionInstruction;
  scope: Scope;
  /** By position, the fallbacks that were evaluated with the definition. */
  presets?: (Value | undefined)[];
}

/** A function with some of its arguments: a method of an instance, or what `partial` or `bind` makes. */
export interface Bound {
  kind: "bound";
  callee: Value;
  items: Value[];
  hasMore?: boolean;
  keywords?: ObjectValue;
  self?: Value;
}

export interface ClassValue {
  kind: "class";
  node: ClassInstruction;
  scope: Scope;
  /** The class and all its bases, in the order in which members are looked up. */
  lineage: Value[];
  members: ObjectValue;
  declared: Map<string, ClassMember>;
}

/** Something of a package, whose code is not read. The language's own globals have no package. */
export interface External {
  kind: "external";
  package: string;
  path: string;
  /** The earlier mention that this one came through, such as an import. */
  via?: External;
  at: Span;
}

/** The type token of a resource, as a transformation is given it. */
interface TypeToken {
  kind: "token";
  of: SdkName;
  at: Span;
}

export type Value =
  | Constant
  | OutputValue
  | ObjectValue
  | ListValue
  | Closure
  | Bound
  | TypeToken
  | ClassValue
  | External
  | { kind: "either"; options: Value[] };

export interface Call {
  items: Value[];
  /** A spread of unknown length follows the items. */
  hasMore?: boolean;
  keywords?: ObjectValue;
  at: Span;
  firstLine?: number;
  lastLine: number;
}

export const callOf = ({ at, lastLine }: Call, ...items: Value[]): Call => ({
  items,
  at,
  lastLine,
});

/** A call whose arguments could be anything. */
export const blindCall = (at: Span): Call => ({ items: [], hasMore: true, at, lastLine: at.line });

export const isCallable = ({ kind }: Value): boolean =>
  kind === "closure" || kind === "bound" || kind === "class";

export const isPulumi = ({ package: name }: External): boolean =>
  name === "pulumi" || name === "@pulumi/pulumi";

const MAX_OPTIONS = 64;

export function choices(value: Value): Value[] {
  return value.kind === "either" ? value.options : [value];
}

/** A value's identity. All untyped unknowns are one value, and so are typed ones from one place. */
const identityOf = (value: Value): unknown =>
  value.kind === "unknown" ? (value.type ? value.at : "unknown") : value;

/** The distinct values, with each `either` replaced by its options. */
export function distinct(values: readonly Value[]): Value[] {
  const found = new Map<unknown, Value>();
  for (const value of values) {
    for (const one of choices(value)) {
      const identity = identityOf(one);
      const earlier = found.get(identity);
      if (!earlier) found.set(identity, one);
      else if (earlier !== one && one.kind === "unknown" && one.parts)
        found.set(identity, unknown(one.at, one.type));
    }
  }
  return [...found.values()];
}

/** A value that may be any of `values`. Past a limit, the rest become one that is unknown. */
export function anyOf(values: readonly Value[]): Value {
  const [first = ABSENT] = values;
  if (values.every((value) => value === first)) return first;
  const options = distinct(values);
  if (options.length <= 1) return options[0] ?? ABSENT;
  if (options.length <= MAX_OPTIONS) return { kind: "either", options };
  const [rest] = options
    .slice(MAX_OPTIONS - 1)
    .flatMap((one) => ("at" in one ? unknown(one.at) : []));
  return { kind: "either", options: [...options.slice(0, MAX_OPTIONS - 1), rest ?? ABSENT] };
}

export function mapChoices(value: Value, change: (option: Value) => Value): Value {
  return value.kind === "either" ? anyOf(value.options.map(change)) : change(value);
}

export function listOf(items: Value[], isExact: boolean, at: Span): ListValue {
  return { kind: "list", items, isExact, at };
}

export function presentCells(object: ObjectValue): [key: string, value: Value, at: Span][] {
  object.wasRead = true;
  const present: [string, Value, Span][] = [];
  for (const [key, { value, at }] of object.cells)
    if (value && value !== MISSING) present.push([key, value, at]);
  return present;
}

export const mayBeMissing = (value: Value): boolean => choices(value).includes(MISSING);

/** A property's value, with `instead` for where its key is not there. */
export function orElse(held: Value | undefined, instead: () => Value): Value {
  if (!held) return instead();
  return mayBeMissing(held) ? mapChoices(held, (one) => (one === MISSING ? instead() : one)) : held;
}

export function keysOf(object: ObjectValue, at: Span): ListValue {
  if (object.instanceOf) return listOf([unknown(at)], false, at);
  const cells = presentCells(object);
  const keys = cells.map(([key, , at]): Value => ({ kind: "literal", value: key, at }));
  if (object.openAt) return listOf([...keys, unknown(at)], false, at);
  return listOf(keys, !cells.some(([, held]) => mayBeMissing(held)), at);
}

/** The items that a loop over a value meets. For an object, those are its keys. */
export function itemsOf(value: Value, at: Span): ListValue {
  switch (value.kind) {
    case "list":
      value.wasRead = true;
      return value;
    case "absent":
      return listOf([], true, at);
    case "output":
      return listOf([{ ...value, steps: [...value.steps, null] }], false, at);
    case "either":
      return listOf(
        [...new Set(value.options.flatMap((one) => itemsOf(one, at).items))],
        false,
        at,
      );
    case "object": {
      const keys = keysOf(value, at);
      if (!value.isMap) return keys;
      const held = presentCells(value).map(([, one]) => one);
      const pairs = keys.items.map((key, index) =>
        listOf([key, held[index] ?? value.rest ?? unknown(at)], true, at),
      );
      return { ...keys, items: pairs };
    }
    case "class": {
      // An enum's members are read as their values.
      const members = presentCells(value.members).flatMap(([, one]) =>
        one.kind === "literal" ? one : [],
      );
      return listOf([...members, unknown(at)], false, at);
    }
    default:
      return listOf([unknown(at)], false, at);
  }
}

/** Lists are joined only up to this length, since a loop can double one without end. */
export const MAX_ITEMS = 20_000;

export function concatenated(lists: readonly ListValue[], at: Span): ListValue {
  const items: Value[] = [];
  for (const list of lists)
    if (items.length <= MAX_ITEMS) for (const item of list.items) items.push(item);
  return items.length > MAX_ITEMS
    ? listOf([...new Set(items.slice(0, MAX_ITEMS)), unknown(at)], false, at)
    : listOf(
        items,
        lists.every(({ isExact }) => isExact),
        at,
      );
}
