import type { Turn } from "../model/rules/lifetimes";
import type { ReplacesWhen } from "../model/rules/rules";
import type { Scalar } from "../model/types";
import type { ComplaintKind, ProviderChange, Step } from "./mention";

// What is made of a pasted text. It has the user's names for resources, and none of their values.

/** Whether a changed field forces a replacement. With `maybe`, the text shows too little to tell. */
export type Forcing = "yes" | "maybe" | "not declared" | "unknown";

/** Another resource of the text, by its position. A link is inferred unless the engine states it. */
export interface Link {
  resource: number;
  isInferred: boolean;
}

export interface FieldCause {
  kind: "field";
  path: string;
  forces: Exclude<Forcing, "not declared">;
  /** The field's condition, where not every change of it replaces. */
  when?: ReplacesWhen;
  /** The text names only a block, and some of its fields would force it. */
  isBeneath?: true;
  /** Its new value is an output that some other resource does not have yet. */
  isUnknown?: true;
  from?: Link;
}

/** Why a resource is replaced or deleted. */
export type Cause =
  | FieldCause
  | ({ kind: "provider"; from?: Link } & ProviderChange)
  | { kind: "taint" | "adoption" | "removal" | "destroy" | "refresh" }
  | { kind: "rename"; to: Link; isMoved: boolean };

/** The resource option that avoids a replacement or a deletion. */
export type Avoidance =
  | { option: "ignoreChanges"; paths: string[] }
  /** It goes on the resource that is created. A moved resource's alias is its old URN, if that is known. */
  | { option: "aliases"; resource: number; alias: { name: string } | { urn?: string } };

/** When a key that a version lacks came or went. */
export interface KeyRelease extends Turn {
  renamedTo?: string;
}

export interface PastedError {
  kind: ComplaintKind;
  /** The field to open: the one that is at fault, or the likeliest meant. Empty where there is none. */
  path: string;
  /** The fields that it is tied to by the rule that is broken. */
  others: string[];
  /** The whole path of an unknown key, as the schema would spell it. */
  key?: string;
  /** How `path` stands to an unknown key: it is that key after all, a name like it, or its block. */
  relation?: "itself" | "nearest" | "elsewhere" | "parent";
  release?: KeyRelease;
  values?: Scalar[];
  range?: { min?: number; max?: number; isOfItems: boolean };
}

export interface PastedResource {
  /** Null for a type that this version lacks, such as another package's. */
  member: string | null;
  token: string;
  /** The user's own. */
  name: string | undefined;
  step: Step | undefined;
  /** Whether the text gives only its fields. */
  isGuess: boolean;
  /** The changed fields of a replacement. */
  changes: { path: string; forces: Forcing }[];
  causes: Cause[];
  /** The resource at the start of the chain of causes, where that is another. */
  root?: Link;
  avoid?: Avoidance;
  errors: PastedError[];
  isRetained?: true;
  isProtected?: true;
}

export const isDestroyed = ({ step }: { step?: Step | undefined }): boolean =>
  step === "replace" || step === "delete";
