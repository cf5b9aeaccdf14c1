import { lineageOf, rulesOf, type FieldNode } from "../fieldTree";
import type { MemberKind } from "../member";
import type { Knowledge } from "../package";
import { isKnown, snakeCase, type DeclaredRules, type ReplacesWhen } from "./rules";
import { enumsIn, leavesOf } from "../typeGraph";
import type { Field, Scalar, TypeRef, TypeTable } from "../types";

// A field's facts as the app, the CLI and MCP show them, once their sources are weighed.

/** Where a fact comes from, strongest first: the provider's rules, the schema or SDK, the docs. */
export type Evidence = "provider" | "schema" | "docs";

export interface Evidenced<Value> {
  value: Value;
  from: Evidence;
  /** The value that the docs give, where they disagree with stronger evidence. */
  docsSay?: Value;
}

/** "Not declared" is never "safe": a provider's code may replace for reasons of its own. */
export type Replacement =
  | { answer: "yes"; from: Evidence }
  | { answer: "conditional"; when: ReplacesWhen; from: Evidence }
  | { answer: "not declared"; from: Evidence; docsDisagree?: true }
  | { answer: "unknown" };

/** Whether changing an input replaces its resource. */
export function fieldReplacement(input: Field, knows: Knowledge): Replacement {
  if (input.rules?.replaces) return { answer: "yes", from: "provider" };
  if (input.replaces) return { answer: "yes", from: "schema" };
  const when = input.rules?.replacesWhen;
  if (when) return { answer: "conditional", when, from: "provider" };
  const docsSaySo = input.facts?.replaces !== undefined;
  if (isKnown(input.rules, "replaces") && isKnown(input.rules, "replacesWhen")) {
    return { answer: "not declared", from: "provider", ...(docsSaySo && { docsDisagree: true }) };
  }
  if (docsSaySo) return { answer: "yes", from: "docs" };
  return knows.replacement ? { answer: "not declared", from: "schema" } : { answer: "unknown" };
}

/** `fieldReplacement` for a node. Undefined where the field cannot be set on a resource. */
export function replacementOf(
  node: FieldNode,
  kind: MemberKind,
  knows: Knowledge,
): Replacement | undefined {
  if (kind !== "resource" || node.outputOnly) return undefined;
  // The bridge sends a typed document, such as a policy, as one string, so changing a part changes
  // the whole.
  const whole = rulesOf(node) ? node : (lineageOf(node).find(isDocument) ?? node);
  return fieldReplacement((whole.input ?? whole).field, knows);
}

function isDocument(node: FieldNode): boolean {
  const { type } = (node.input ?? node).field;
  const isText = type.kind === "union" && type.options.some(({ kind }) => kind === "string");
  return isText && rulesOf(node) !== undefined;
}

/** Whether some change of the input is known to replace its resource. */
export function canReplace(replacement: Replacement | undefined): boolean {
  return replacement?.answer === "yes" || replacement?.answer === "conditional";
}

/** The condition on which a change replaces, or null where every change does or none is known to. */
export function conditionOf(replacement: Replacement | undefined): ReplacesWhen | null {
  return replacement?.answer === "conditional" ? replacement.when : null;
}

/** The least and greatest number that an input accepts, each inclusive, or null for no limit. */
export interface Range {
  min: number | null;
  max: number | null;
}

/** The range of numbers that an input accepts, or null where no limit is known. */
export function rangeOf(node: FieldNode): Range | null {
  const { min = null, max = null } = rulesOf(node) ?? {};
  return min === null && max === null ? null : { min, max };
}

/** Whether the provider fills in an optional input that is left out, or null where that is unknown. */
export function providerSets(node: FieldNode): boolean | null {
  const rules = rulesOf(node);
  if (!isKnown(rules, "providerSets")) return null;
  return rules?.providerSets === true && !(node.input ?? node).field.required;
}

/** `lifecycle_rule.action.type`, where the provider's source was read along the whole path. */
export function terraformPathOf(node: FieldNode): string | undefined {
  const names = lineageOf(node).map((at) => {
    const rules = rulesOf(at);
    return rules && (rules.terraformName ?? snakeCase(at.field.name));
  });
  return names.includes(undefined) ? undefined : names.join(".");
}

function withIntegers(type: TypeRef): TypeRef {
  if (type.kind === "number") return { kind: "integer" };
  if (type.kind !== "array" && type.kind !== "map") return type;
  return { ...type, items: withIntegers(type.items) };
}

/** A field's type, with `integer` where the provider says so. */
export function effectiveType(node: FieldNode): TypeRef {
  return rulesOf(node)?.integer ? withIntegers(node.field.type) : node.field.type;
}

/** Whether `number`, in a node's effective type, means that fractions are allowed. */
export function knowsIntegers(node: FieldNode, knows: Knowledge): boolean {
  return knows.integers || isKnown(rulesOf(node), "integer");
}

/** Converts a value from the docs, which is always text, to the field's type. */
function asTyped(text: string, { type }: Field): Scalar {
  const kind = leavesOf(type)[0]?.kind;
  if (kind === "boolean" && /^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  const isNumeric = (kind === "number" || kind === "integer") && /^-?\d+(\.\d+)?$/.test(text);
  return isNumeric ? Number(text) : text;
}

function weigh<Value extends Scalar | Scalar[]>(
  strong: Evidenced<Value> | undefined,
  docsSay: Value | undefined,
): Evidenced<Value> | undefined {
  if (docsSay === undefined) return strong;
  if (!strong) return { value: docsSay, from: "docs" };
  const [stated, declared] = [docsSay, strong.value].map((value) =>
    [value].flat().map(String).sort().join("\n"),
  );
  return stated === declared ? strong : { ...strong, docsSay };
}

/** The values that a field, or each item of its list, may take. Those from the docs may be too few. */
export function valuesOf(node: FieldNode, types: TypeTable): Evidenced<Scalar[]> | undefined {
  const { field } = node;
  const declared = rulesOf(node)?.values;
  const enumerated = enumsIn(field.type, types).flatMap(({ values }) => values);
  let strong: Evidenced<Scalar[]> | undefined;
  if (declared) strong = { value: declared, from: "provider" };
  else if (enumerated.length > 0) {
    strong = { value: enumerated.map(({ value }) => value), from: "schema" };
  }
  return weigh(
    strong,
    field.facts?.possibleValues?.map((text) => asTyped(text, field)),
  );
}

/** An input's default. An SDK fills in the schema's default before the provider's applies. */
export function defaultOf(node: FieldNode): Evidenced<Scalar> | undefined {
  const { field } = node.input ?? node;
  let strong: Evidenced<Scalar> | undefined;
  if (field.default !== undefined) strong = { value: field.default, from: "schema" };
  else if (field.rules?.default !== undefined) {
    strong = { value: field.rules.default, from: "provider" };
  }
  const stated = field.facts?.default;
  return weigh(strong, stated === undefined ? undefined : asTyped(stated, field));
}

export type Relation = Extract<
  keyof DeclaredRules,
  "conflictsWith" | "exactlyOneOf" | "atLeastOneOf" | "requiredWith"
>;

/** The paths that a field is tied to, which may be none, or null where that is unknown. */
export function relatedPaths(node: FieldNode, relation: Relation): string[] | null {
  const rules = rulesOf(node);
  return rules?.[relation] ?? (isKnown(rules, relation) ? [] : null);
}
