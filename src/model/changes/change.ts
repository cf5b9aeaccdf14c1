import type { Scalar, Side } from "../types";
import type { Statement } from "./statements";

/** Worst first. */
export const SEVERITIES = ["breaking", "risky", "safe", "docs"] as const;
export type Severity = (typeof SEVERITIES)[number];

export interface SeverityCounts extends Record<Severity, number> {
  /** How many of the breaking changes break only code that reads an output, if any do. */
  ifRead?: number;
}

export type ChangeKind =
  | "added"
  | "removed"
  | "renamed"
  | "class-renamed"
  | "type-changed"
  | "values-changed"
  | "limits-changed"
  | "dependencies-changed"
  | "signature-changed"
  | "became-required"
  | "became-optional"
  | "became-output-only"
  | "became-settable"
  | "became-secret"
  | "no-longer-secret"
  | "forces-replacement"
  | "deprecated"
  | "undeprecated"
  | "default-changed"
  | "guide-note"
  | "not-compared"
  | "docs-changed";

/** `config` is the provider's stack configuration. */
export type ChangeSide = Side | "config";

/** One difference between two fields or members, without its place. */
export interface Difference {
  kind: ChangeKind;
  severity: Severity;
  before: Scalar | Scalar[] | null;
  after: Scalar | Scalar[] | null;
  /** The change as data, which `messageOf` puts into words. */
  says: Statement;
  /** Present where the change concerns only programs that give one of these values. */
  values?: Scalar[];
  /** Whether all the nested fields came, all went, or only some did. They are not listed. */
  nesting?: "gained" | "lost" | "partly";
}

/** A difference at its place. Names are the old ones where they existed before. */
export interface Change extends Difference {
  token: string;
  newToken?: string;
  /** The SDK name; for a method, that of its resource. */
  member: string;
  newMember?: string;
  memberKind: "resource" | "function";
  module: string;
  method?: string;
  /** Null for the member itself. */
  side: ChangeSide | null;
  /** Empty for the member itself. */
  path: string;
  /** Present where the field, or one above it, was renamed. */
  newPath?: string;
  /** The old version's nested types that hold the field: several only in a union. */
  holders?: string[];
  /** The options of a union for which the change holds. The path may exist in the others. */
  inOptions?: string[];
  /** The number of paths that reach the change, where only the shortest is given. */
  places?: number;
  /** A recursive type leads here, so there are longer paths than those listed or counted. */
  recursive?: true;
  /** The section of the provider's upgrade guide that names this place. */
  guide?: string;
  /** With a stack: the resources that the change concerns. */
  urns?: string[];
  /** With a stack: the change bears on an input that those resources set or leave unset. */
  direct?: true;
}

const RANKS: Record<Severity, number> = { breaking: 0, risky: 1, safe: 2, docs: 3 };

export function bySeverity(a: { severity: Severity }, b: { severity: Severity }): number {
  return RANKS[a.severity] - RANKS[b.severity];
}

export function worse(a: Severity | undefined, b: Severity | undefined): Severity | undefined {
  return a && (!b || RANKS[a] <= RANKS[b]) ? a : b;
}

export function worstOf(items: readonly { severity: Severity }[]): Severity | undefined {
  return items.reduce<Severity | undefined>(
    (worst, item) => worse(worst, item.severity),
    undefined,
  );
}

/** An output that may now be absent breaks only the code that reads it. */
export function breaksIfRead({ severity, says }: Pick<Difference, "severity" | "says">): boolean {
  return severity === "breaking" && says.what === "mayBeAbsent";
}

export function countSeverities(
  items: Iterable<Pick<Difference, "severity" | "says">>,
): SeverityCounts {
  const counts: SeverityCounts = { breaking: 0, risky: 0, safe: 0, docs: 0 };
  for (const item of items) {
    counts[item.severity]++;
    if (breaksIfRead(item)) counts.ifRead = (counts.ifRead ?? 0) + 1;
  }
  return counts;
}
