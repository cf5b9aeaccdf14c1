import type { Member } from "../../model/member";
import type { PackageInfo } from "../../model/package";
import type { Named, TypeRef } from "../../model/types";

/**
 * The name index as it is stored: the type graph without its docs, in columns that compress well.
 *
 * A *holder* is a member or a named type, and a *slot* is one of its fields. Each member is
 * followed by the types that it is the first to reach, and slots follow their holders' order.
 */
export interface StoredNames {
  info: Pick<PackageInfo, "name" | "sdk">;
  /** The distinct field names, in order of first use. */
  names: string[];
  /** The distinct field types, with the ids of named types left empty. */
  shapes: TypeRef[];
  /** What only a member has, in the holders' order. */
  members: StoredMember[];
  holders: {
    /** An index into `HOLDER_KINDS`. */
    kind: number[];
    /** An id, or a number of letters to drop from the end of `expectedTypeId`. */
    named: (string | number | Named)[];
    slotCount: number[];
  };
  slots: {
    /** `FIRST_USE`, or 1 more than an index into `names`. */
    name: number[];
    shape: number[];
    flags: number[];
  };
  /** For each named type in each slot's shape: `FIRST_USE`, or 1 more than a holder's index. */
  targets: number[];
}

export type StoredMember = Pick<Member, "token" | "terraformName" | "aliases"> & {
  deprecated?: true;
  /** A method is listed as a function, with the id of its resource here. */
  methodOf?: string;
};

/** The description of each holder, followed by those of its slots. */
export interface StoredDescriptions {
  /** Distinct descriptions in order of first use, as `descriptionWords` gives them. */
  texts: string[];
  /** `FIRST_USE`, or 1 more than an index into `texts`. */
  uses: number[];
}

/** Stands for the next entry of a list that has not been referred to yet. */
export const FIRST_USE = 0;

/** An enum is listed as its base type. */
export const HOLDER_KINDS = [
  "object",
  "resource",
  "function",
  "string",
  "integer",
  "number",
  "boolean",
] as const;

export type HolderKind = (typeof HOLDER_KINDS)[number];

/** A field that is alike on both sides is one slot. The flags of its input are then the ones kept. */
export const Flag = {
  input: 1,
  output: 2,
  required: 4,
  outputOnlyByDocs: 8,
  deprecated: 16,
  secret: 32,
  pythonInvertsRequired: 64,
} as const;

export const BOTH_SIDES = Flag.input | Flag.output;
