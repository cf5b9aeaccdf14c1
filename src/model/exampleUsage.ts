import type { Scalar } from "./types";

/** A line of one of a member's examples, counted from 1 within its TypeScript code. */
export interface ExampleLine {
  member: string;
  /** A position among the member's examples. */
  example: number;
  line: number;
}

/** How a package's examples set one input. Lists have the most frequent first. */
export interface FieldUsage {
  path: string;
  /** How many of the member's `instances` set it. */
  count: number;
  values: { value: Scalar; count: number; at: ExampleLine }[];
  /** Outputs of other members that are passed to it. */
  references: { member: string; output: string; count: number; at: ExampleLine }[];
}

/** How one member is used across all of a package's examples. */
export interface MemberUsage {
  /** How often the examples create or call it. */
  instances: number;
  fields: FieldUsage[];
  /** The inputs of other members that take one of its outputs. */
  referrers: { member: string; path: string; output: string; count: number }[];
}
