import type { Scalar } from "./types";

/** A line of one of a member's examples, counted from 1 through its TypeScript blocks. */
export interface ExampleLine {
  member: string;
  /** A position among the member's examples. */
  example: number;
  line: number;
}

/** The outputs that every resource has, and that no list of outputs names. */
export const IMPLICIT_OUTPUTS: readonly string[] = ["id", "urn"];

/** Stands for each hole of an interpolated string. */
export const HOLE = "${…}";

/**
 * Ascending positions among a member's `instances`, which show which fields were set together. The
 * "main part" of an instance has only the fullest item of each list of blocks, since different
 * items may not be mixed.
 */
export type Instances = number[];

export interface UsedReference extends Pick<UsedValue, "count" | "seenIn" | "at"> {
  member: string;
  output: string;
}

export interface UsedValue {
  value: Scalar;
  /** The value's key, where it is an item of a map. */
  key?: string;
  /** The value is text with a `HOLE` in it. */
  isTemplate?: true;
  /** How many instances give this value. */
  count: number;
  /** The instances that give this value in their main part. */
  seenIn: Instances;
  at: ExampleLine;
}

/** How a package's examples set one input. Lists have the most frequent first. */
export interface FieldUsage {
  path: string;
  /** How many of the member's `instances` set this input. */
  count: number;
  /** How many of the member's `ownInstances` set this input. */
  ownCount: number;
  /** The instances that set this input in their main part. */
  seenIn: Instances;
  /** The commonest values, without long texts. Each item of a list or map counts. */
  values: UsedValue[];
  /** Outputs of other members that are passed to this input. */
  references: UsedReference[];
}

/** How one member is used across all of a package's examples. */
export interface MemberUsage {
  /** How often the examples create or call the member. */
  instances: number;
  /** How many of the `instances` are in the member's own examples. */
  ownInstances: number;
  ownPositions: number[];
  /** Sorted by path. An object that is set has an entry, as do the fields beneath it. */
  fields: FieldUsage[];
  /** The inputs of other members that take one of this member's outputs. */
  referrers: { member: string; path: string; output: string; count: number }[];
}

/** Gives nothing for a member that no example uses. */
export type UsageLookup = (memberId: string) => MemberUsage | undefined;
