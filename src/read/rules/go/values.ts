import type { Scalar } from "../../../model/types";
import type { GoFile } from "./GoModule";
import type { FunctionSyntax } from "./syntax";

/** What could not be followed. */
export const UNKNOWN = { kind: "unknown" } as const;

export interface Struct {
  kind: "struct";
  /** The import path and name: `…/helper/schema.Schema`. */
  type: string;
  /** A pointer shares them with what it points at. */
  fields: Table;
  isPointer: boolean;
}

/** A Go map, or the fields of a struct. */
export interface Table {
  kind: "table";
  entries: Map<Scalar | null, Value>;
  /** It may have entries besides these. */
  isOpen: boolean;
}

export interface Slice {
  kind: "slice";
  items: Value[];
}

export interface Closure {
  kind: "closure";
  /** Parsed only when it is called. Nothing where it is damaged. */
  syntax: () => FunctionSyntax | undefined;
  scope: Scope;
  receiver?: Value;
}

/** A name from a package outside the source, or with `args`, a call of it. It stands for itself. */
export interface Foreign {
  kind: "foreign";
  /** The import path. */
  from: string;
  name: string;
  args?: Value[];
  /** What it is a method or field of. */
  receiver?: Foreign;
}

/**
 * Stands for any value but the zero value. Two samples differ unless they are the same object, and
 * those that have ranks are positive numbers in that order.
 */
export interface Sample {
  kind: "sample";
  rank?: number;
}

/** `null` is nil, and every other type's zero value too. */
export type Value =
  Scalar | null | typeof UNKNOWN | Struct | Table | Slice | Closure | Foreign | Sample;

export interface Scope {
  variables: Map<string, Value>;
  parent?: Scope;
  file: GoFile;
}

export function innerScope(parent: Scope): Scope {
  return { variables: new Map(), parent, file: parent.file };
}

type Compound = Exclude<Value, Scalar | null>;

export function isA<Kind extends Compound["kind"]>(
  value: Value | undefined,
  kind: Kind,
): value is Extract<Compound, { kind: Kind }> {
  return typeof value === "object" && value?.kind === kind;
}

export function isPlain(value: Value | undefined): value is Scalar | null {
  return value === null || (value !== undefined && typeof value !== "object");
}

export function tableOf(entries: Iterable<[Scalar | null, Value]> = [], isOpen = false): Table {
  return { kind: "table", entries: new Map(entries), isOpen };
}

export function entryOf({ entries, isOpen }: Table, key: Scalar | null): Value {
  const value = entries.get(key);
  if (value !== undefined) return value;
  return isOpen ? UNKNOWN : null;
}

export function fieldOf(value: Value, name: string): Value {
  return isA(value, "struct") ? entryOf(value.fields, name) : UNKNOWN;
}

/** Nothing where the value is not known to be a slice. */
export function itemsOf(value: Value | undefined): Value[] | undefined {
  if (value === null) return [];
  return isA(value, "slice") ? value.items : undefined;
}

/** Go copies a struct whenever it is stored or passed. */
export function copied(value: Value): Value {
  if (!isA(value, "struct") || value.isPointer) return value;
  const { entries, isOpen } = value.fields;
  const fields = [...entries].map(([name, field]): [Scalar | null, Value] => [name, copied(field)]);
  return { ...value, fields: tableOf(fields, isOpen) };
}

/** Forgets what is known of a value that unknown code may have changed. */
export function forget(value: Value): void {
  const table = isA(value, "struct") && value.isPointer ? value.fields : value;
  if (!isA(table, "table")) return;
  for (const key of table.entries.keys()) table.entries.set(key, UNKNOWN);
  table.isOpen = true;
}
