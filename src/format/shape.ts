import type { Member } from "../model/member";
import { upperFirst } from "../model/names";
import type { PackageInfo, Warning } from "../model/package";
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
  warnings: Warning[];
  members: ShapeMember[];

  /** For each type, its id, or the position of the one among `bridgedIds` of its first field. */
  ids: (string | number)[];
  /** For each type, a position in `typeDetails`. */
  types: number[];
  typeDetails: TypeDetail[];

  /** For each row, a position in `forms` plus one. A zero ends a list. */
  rowForms: number[];
  forms: Form[];
  /** For each row, a position in `names` plus one, or zero for the next name not yet used. */
  rowNames: number[];
  names: string[];
  /** For each row, how far back its name last had this note, or zero for the next note. */
  rowNotes: number[];
  /** For each note, the digest of its description, or as many spaces. */
  noteDigests: string;
  /** For each note, a position in `extras`. */
  noteExtras: number[];
  extras: Extras[];
  /** For each `LOCAL_TYPE` of each row, the distance in `types` from the one before. */
  rowTypes: number[];
}

/** The digest of a text, with that of its Python form where it has one. */
export type Digest = string | [text: string, python: string];

type Packed = "id" | "token" | "description" | "importDocs" | "examples" | "config" | "methods";

export interface ShapeMember extends Omit<Member, Packed | "inputs" | "outputs"> {
  /** Present only where it is not the module and name joined. */
  id?: string;
  /** Present only where it is not the `bridgedToken`. */
  token?: string;
  docs: [description: Digest, importDocs: Digest, examples: Digest];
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

/** What few fields have. */
export interface Extras extends Omit<Field, "name" | "type" | "description" | keyof typeof FLAGS> {
  /** The digest of the description's Python form. */
  python?: string;
}

// A Terraform bridge derives its tokens and type names by rule, so most need not be stored.

export function bridgedToken(
  pkg: string,
  { module, name }: Pick<Member, "module" | "name">,
): string {
  return `${pkg}:${module || "index"}/${name.charAt(0).toLowerCase()}${name.slice(1)}:${name}`;
}

/** The likely ids of the type of a field: `storage.Bucket` and `cors` give `storage.BucketCor`. */
export function bridgedIds(holder: string, fieldName: string): string[] {
  const start = holder.lastIndexOf(".") + 1;
  const id = holder.slice(0, start) + upperFirst(holder.slice(start)) + upperFirst(fieldName);
  return [id, id.slice(0, -1), id.slice(0, -2), `${id.slice(0, -3)}y`];
}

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
