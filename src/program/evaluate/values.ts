import type { OutputValue, SdkName } from "../reading";
import type { Span } from "../span";
import {
  ABSENT,
  type ClassInstruction,
  type Constant,
  type FunctionInstruction,
  unknown,
} from "./instructions";

/** A variable, or an object's property. It has no value until it is first written. */
export interface Cell {
  value: Value | undefined;
  at: Span;
  owner: ObjectValue;
}

export interface ObjectValue {
  kind: "object";
  cells: Map<string, Cell>;
  /** Where it gets further keys, which are not known. */
  openAt?: Span;
  madeBy?: SdkName;
  /** What it has from a class, or from another module. */
  inherited?: (name: string, at: Span) => Value | undefined;
  /** Its place in the order in which objects were made. */
  serial: number;
  at: Span;
}

export interface ListValue {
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
  self?: Value;
}

export interface ClassValue {
  kind: "class";
  node: ClassInstruction;
  scope: Scope;
  base?: Value;
  members: ObjectValue;
  /** Stands for any instance where only the type is known. */
  sample?: ObjectValue;
}

/** Something of a package, whose code is not read. The language's own globals have no package. */
export interface External {
  kind: "external";
  package: string;
  path: string;
  at: Span;
}

export type Value =
  | Constant
  | OutputValue
  | ObjectValue
  | ListValue
  | Closure
  | ClassValue
  | External
  | { kind: "either"; options: Value[] };

export interface Call {
  items: Value[];
  /** A spread of unknown length follows the items. */
  hasMore?: boolean;
  keywords?: ObjectValue;
  at: Span;
  lastLine: number;
}

const MAX_OPTIONS = 64;

export function choices(value: Value): Value[] {
  return value.kind === "either" ? value.options : [value];
}

/** Any one of some values. Past a limit, the rest become one that is unknown. */
export function anyOf(values: readonly Value[]): Value {
  if (values.length === 1) return values[0] ?? ABSENT;
  const options = [...new Set(values.flatMap(choices))];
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
  return [...object.cells].flatMap(([key, { value, at }]) => (value ? [[key, value, at]] : []));
}

/** What a loop over a value meets. Over an object, that is its keys. */
export function itemsOf(value: Value, at: Span): ListValue {
  switch (value.kind) {
    case "list":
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
      const keys = presentCells(value).map(([key, , at]): Value => ({
        kind: "literal",
        value: key,
        at,
      }));
      return listOf(value.openAt ? [...keys, unknown(at)] : keys, !value.openAt, at);
    }
    default:
      return listOf([unknown(at)], false, at);
  }
}

/** Lists are joined only up to this length, since a loop can double one without end. */
const MAX_ITEMS = 20_000;

export function concatenated(lists: readonly ListValue[], at: Span): ListValue {
  const items = lists.flatMap((list) => list.items);
  return items.length > MAX_ITEMS
    ? listOf([...new Set(items.slice(0, MAX_ITEMS)), unknown(at)], false, at)
    : listOf(
        items,
        lists.every(({ isExact }) => isExact),
        at,
      );
}
