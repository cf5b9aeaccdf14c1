import type { Warning } from "../../../model/package";
import type { DeclaredRules, FieldRules, ReplacesWhen } from "../../../model/rules/rules";
import type { Scalar } from "../../../model/types";
import type { Located } from "../go/GoModule";
import { fieldOf, isA, isPlain, itemsOf, type Value } from "../go/values";

// What a Terraform provider declares, in its own names. All of it is JSON data.

/** Its paths are Terraform's, without indexes. */
export interface AttributeRules extends Omit<FieldRules, "terraformName"> {
  /** Kept for history alone: whether a version's field is deprecated is for its SDK to say. */
  deprecated?: true;
}

export interface Attribute {
  name: string;
  rules: AttributeRules;
  /** Those of a block, sorted by name. */
  attributes?: Attribute[];
}

export type TerraformKind = "resource" | "function";

/** A resource, or a data source, which Pulumi makes a function. */
export interface TerraformMember {
  kind: TerraformKind;
  name: string;
  /** It has code that may replace the resource in ways that its attributes' rules do not tell. */
  hasCustomDiff?: true;
  deprecated?: true;
  /** Sorted by name. None where its schema could not be followed. */
  attributes: Attribute[];
}

export interface TerraformProvider {
  members: TerraformMember[];
  warnings: Warning[];
}

/** What the reader of one SDK finds. */
export interface Found {
  members: TerraformMember[];
  /** Functions that declare a member to which no name could be traced. */
  unclaimed: Located[];
}

export type RuleName = keyof DeclaredRules;

export const RELATIONS = ["conflictsWith", "exactlyOneOf", "atLeastOneOf", "requiredWith"] as const;

/** What a validator that cannot be followed might declare. */
export const VALUE_RULES: readonly RuleName[] = ["values", "min", "max"];

export const RULE_NAMES: readonly RuleName[] = [
  ...(["outputOnly", "providerSets", "replaces", "replacesWhen"] as const),
  ...(["secret", "integer", "default"] as const),
  ...VALUE_RULES,
  ...(["anyCase", "minItems", "maxItems"] as const),
  ...RELATIONS,
];

export function markUnknown(rules: AttributeRules, names: readonly RuleName[]): void {
  const unknown = new Set([...(rules.unknown ?? []), ...names]);
  if (unknown.size > 0) rules.unknown = RULE_NAMES.filter((name) => unknown.has(name));
}

/** Sets a rule that holds or not, from a Go `bool`. */
export function setFlag(
  rules: AttributeRules,
  name: "outputOnly" | "providerSets" | "replaces" | "secret" | "integer",
  value: Value | undefined,
): void {
  if (!isPlain(value)) markUnknown(rules, [name]);
  else if (value) rules[name] = true;
}

/** Both SDKs say who sets an attribute with the same two flags. */
export function setOrigin(rules: AttributeRules, computed: Value, optional: Value): void {
  if (isPlain(computed) && !computed) return;
  if (isPlain(computed) && isPlain(optional))
    rules[optional ? "providerSets" : "outputOnly"] = true;
  else markUnknown(rules, optional === true ? ["providerSets"] : ["outputOnly", "providerSets"]);
}

export function setBound(
  rules: AttributeRules,
  name: "min" | "max" | "minItems" | "maxItems",
  value: Value | undefined,
): void {
  if (!isPlain(value)) return markUnknown(rules, [name]);
  const bound = Number(value);
  rules[name] = (name.startsWith("min") ? Math.max : Math.min)(bound, rules[name] ?? bound);
}

/** Nothing unless every item is known. */
export function scalarsOf(items: Value[] | undefined): Scalar[] | undefined {
  return items?.every(isPlain) ? items.filter((item) => item !== null) : undefined;
}

/** Generators list the empty string to mean "not set", so it is no value. */
export function setValues(rules: AttributeRules, list: Value | undefined, anyCase: boolean): void {
  const values = scalarsOf(itemsOf(list))?.filter((value) => value !== "");
  if (!values) return markUnknown(rules, ["values"]);
  const allowed = [...new Set(values)].filter((value) => rules.values?.includes(value) ?? true);
  if (allowed.length > 0) rules.values = allowed;
  if (anyCase && rules.values) rules.anyCase = true;
}

/** Whether a struct's field holds a message of deprecation, whatever its words. */
export function isDeprecated(holder: Value, field: string): boolean {
  return isA(holder, "struct") && !holder.fields.isOpen && Boolean(fieldOf(holder, field));
}

/** Adds a way in which a change replaces. Two different conditions can only be told as "sometimes". */
export function addReplacement(rules: AttributeRules, when: ReplacesWhen | "always"): void {
  if (when === "always") {
    rules.replaces = true;
    delete rules.replacesWhen;
  } else if (!rules.replaces) {
    rules.replacesWhen = (rules.replacesWhen ?? when) === when ? when : "sometimes";
  }
}

export function attributeAt(
  attributes: Attribute[] | undefined,
  path: string,
): Attribute | undefined {
  let found: Attribute | undefined;
  for (const name of path.split(".")) {
    found = attributes?.find((attribute) => attribute.name === name);
    attributes = found?.attributes;
  }
  return found;
}

/** A rule that was found holds, whatever else could not be followed. */
export function settled(rules: AttributeRules): AttributeRules {
  const { unknown = [], ...declared } = rules;
  const open = unknown.filter((name) => declared[name] === undefined);
  return open.length > 0 ? { ...declared, unknown: open } : declared;
}

/** Keeps a schema that contains itself, or multiplies at every level, from filling the memory. */
export class Allowance {
  private left = 50_000;

  admits(depth: number): boolean {
    return depth < 32 && this.left-- > 0;
  }
}

export function byName(a: { name: string }, b: { name: string }): number {
  return a.name < b.name ? -1 : Number(a.name > b.name);
}
