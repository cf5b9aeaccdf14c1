import type { Member } from "../model/member";
import type { PackageInfo } from "../model/package";
import type { EnumType, Field, ObjectType, TypeRef } from "../model/types";

/**
 * A whole version with a digest for each text, which is all that comparing needs. Like values
 * stand together in columns, since that halves the gzipped size.
 *
 * Field lists follow each other in the columns: for each member its own, its config, then its
 * methods'; after the members, each object type's.
 */
export interface Shape {
  info: PackageInfo;
  members: ShapeMember[];

  /** For each type, how much of its id it shares with the type before, and then the rest. */
  idPrefixes: number[];
  idSuffixes: string[];
  /** For each type, a position in `typeDetails`. */
  types: number[];
  typeDetails: TypeDetail[];

  /** For each row, a position in `forms` plus one. A zero ends a list. */
  rowForms: number[];
  forms: Form[];
  /** For each row, a position in `names` plus one, or zero for the next name not yet used. */
  rowNames: number[];
  names: string[];
  /** For each row, how far back its name last had this note, or zero for the next of `notes`. */
  rowNotes: number[];
  notes: Note[];
  /** For each `LOCAL_TYPE` of each row, the distance in `types` from the one before. */
  rowTypes: number[];
}

export interface ShapeMember extends Omit<
  Member,
  "id" | "inputs" | "outputs" | "config" | "methods"
> {
  /** Present only where it is not the module and name joined. */
  id?: string;
  config?: true;
  methods?: ShapeMember[];
}

type Unnamed<T> = Omit<T, "id" | "module" | "name" | "input" | "output"> & {
  /** Present only where the id is not these two joined. */
  parts?: [module: string, name: string];
};

export type TypeDetail = Unnamed<EnumType> | (Unnamed<ObjectType> & { input?: 1; output?: 1 });

/** One row stands for an input and an output that differ in no more than their flags. */
export interface Form {
  type: TypeRef;
  /** Sums of `FLAGS`, for the sides that the row is on. */
  input?: number;
  output?: number;
}

export const FLAGS = { required: 1, plain: 2, secret: 4 } as const;

/** Stands in a form for a type of this package, which `rowTypes` then names. */
export const LOCAL_TYPE = "";

/** The rest of a field: most have only a description, whose digest then stands alone. */
export type Note = string | Omit<Field, "name" | "type" | keyof typeof FLAGS>;

/** Gives a type with each id of a named type replaced, in a fixed order. */
export function mapTypeIds(type: TypeRef, replace: (id: string) => string): TypeRef {
  switch (type.kind) {
    case "named":
      return { kind: "named", id: replace(type.id) };
    case "array":
    case "map":
      return { ...type, items: mapTypeIds(type.items, replace) };
    case "union":
      return { ...type, options: type.options.map((option) => mapTypeIds(option, replace)) };
    default:
      return type;
  }
}
