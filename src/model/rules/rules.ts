import type { Scalar } from "../types";

/**
 * The changes of an input that replace its resource, where not all do. `removed` is a value that
 * was set and no longer is. `sometimes` is any other condition.
 */
export type ReplacesWhen = "decreased" | "increased" | "removed" | "sometimes";

/** What a bridged provider declares of an input, in its source or in its answers. */
export interface DeclaredRules {
  /** Computed, and not optional. */
  outputOnly?: true;
  /** Optional, and filled in by the provider. */
  providerSets?: true;
  /** On a block, this concerns adding or removing it. Its fields have rules of their own. */
  replaces?: true;
  /** Never beside `replaces`. */
  replacesWhen?: ReplacesWhen;
  secret?: true;
  integer?: true;
  default?: Scalar;
  /** For a list, those of its items. The empty string is left out: it means "not set". */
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

/** An absent rule is not declared, unless `unknown` names it. A field without these is unknown. */
export interface FieldRules extends DeclaredRules {
  /** Declared in a way that could not be followed. */
  unknown?: (keyof DeclaredRules)[];
  /** Where borrowed rules are not trusted for this version, what they were in the release that they are from. */
  lastKnown?: FieldRules;
  /** Present only where it is not the name in snake case. */
  terraformName?: string;
  /**
   * Where a nested type serves several paths whose rules differ, those of each path. The rest is
   * then what they agree on. A node's field has the rules of its own path in their place.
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
  /** Present where the rules are borrowed from this earlier version. They then make no change. */
  asOf?: string;
}

/** A section of the provider's upgrade guide that names a member. */
export interface GuideNote {
  /** The major version of the Pulumi package that took the change. */
  major: number;
  url: string;
  /** The fields that it names, in the schema's spelling. None means the member as a whole. */
  paths: string[];
}

/** Terraform's name for a field, unless its rules say otherwise: `ipv6Range` is `ipv6_range`. */
export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}
