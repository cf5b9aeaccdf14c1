import type { Scalar } from "../types";

/**
 * The changes of an input that replace its resource, where not all do. `removed` is a value that
 * was set and no longer is. `sometimes` is any other condition.
 */
export type ReplacesWhen = "decreased" | "increased" | "removed" | "sometimes";

/** The rules that a bridged provider declares for an input, in its source or in its answers. */
export interface DeclaredRules {
  /** Computed, and not optional. */
  outputOnly?: true;
  /** Optional, and filled in by the provider. */
  providerSets?: true;
  /** On a block, this concerns adding or removing it. Its fields have rules of their own. */
  replaces?: true;
  /** Never set together with `replaces`. */
  replacesWhen?: ReplacesWhen;
  secret?: true;
  integer?: true;
  default?: Scalar;
  /** The allowed values, or a list's allowed items. The empty string ("not set") is left out. */
  values?: Scalar[];
  /** The values are matched in any letter case. */
  anyCase?: true;
  /** The least and greatest number, each inclusive. */
  min?: number;
  max?: number;
  minItems?: number;
  maxItems?: number;
  /** Paths from the member down, in the schema's spelling. */
  conflictsWith?: string[];
  exactlyOneOf?: string[];
  atLeastOneOf?: string[];
  requiredWith?: string[];
}

/** An absent rule is not declared, unless `unknown` names it. With no `rules`, all are unknown. */
export interface FieldRules extends DeclaredRules {
  /** The rules that are declared in a way that could not be followed. */
  unknown?: (keyof DeclaredRules)[];
  /** Borrowed rules that are not trusted for this version, as they were in their own release. */
  lastKnown?: FieldRules;
  /** Present only where Terraform's name is not the field's name in snake case. */
  terraformName?: string;
  /**
   * Each path's rules, where a nested type serves several paths whose rules differ. The other keys
   * then hold the rules that all paths share. A node's field has its own path's rules instead.
   */
  byPath?: [path: string, rules: FieldRules][];
}

/** Whether a rule's absence would mean "not declared". */
export function isKnown(rules: FieldRules | undefined, rule: keyof DeclaredRules): boolean {
  return rules !== undefined && rules.unknown?.includes(rule) !== true;
}

/** Where a version's rules come from. */
export interface RulesOrigin {
  /** The Terraform provider, and its version where that is known. */
  provider: string;
  providerVersion?: string;
  /** Present where the rules are borrowed: the earlier version that they are from. */
  asOf?: string;
}

/** A section of the provider's upgrade guide that names a member. */
export interface GuideNote {
  /** The major version of the Pulumi package that took the change. */
  major: number;
  url: string;
  /** The fields that the section names, in the schema's spelling. None means the whole member. */
  paths: string[];
}

/** Terraform's name for a field, unless its rules say otherwise: `ipv6Range` is `ipv6_range`. */
export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}
