import { argsClassName, fieldName, objectTypeName } from "../../languages/names";
import { spellProse } from "../../languages/spellProse";
import { neutralTypeText } from "../../languages/typeText";
import { secrecyOf, type FieldNode } from "../../model/fieldTree";
import { BASE_LANGUAGE, type Language } from "../../model/language";
import type { Member } from "../../model/member";
import type { PackageInfo } from "../../model/package";
import {
  conditionOf,
  defaultOf,
  effectiveType,
  providerSets,
  rangeOf,
  relatedPaths,
  replacementOf,
  terraformPathOf,
  valuesOf,
  type Evidence,
  type Range,
  type Relation,
} from "../../model/rules/nodeFacts";
import { replacementMark } from "../../model/rules/replacementWords";
import type { ReplacesWhen } from "../../model/rules/rules";
import type { Scalar, Side, TypeTable } from "../../model/types";

/** A row of `fields --format jsonl`, and of `show --format json`. Null is unknown. */
export interface FieldRow extends Record<Relation, string[] | null> {
  token: string;
  side: Side;
  path: string;
  type: string;
  required: boolean;
  outputOnly: boolean;
  deprecated: boolean;
  secret: boolean | null;
  python: string;
  pythonClass: string | null;
  description: string | null;
  /** False without `replacesWhen` is "not declared", which is not "safe". */
  replaces: boolean | null;
  replacesWhen: ReplacesWhen | null;
  range: Range | null;
  providerSets: boolean | null;
  values: Scalar[] | null;
  default: Scalar | null;
  terraformPath: string | null;
  evidence: Partial<Record<"replaces" | "values" | "default", Evidence>>;
  /** The version whose rules stand in for this one's. */
  rulesAsOf?: string;
}

export interface RowScope {
  info: PackageInfo;
  types: TypeTable;
  member: Member;
}

function pythonClassOf({ side, holders: [holder] }: FieldNode, scope: RowScope): string | null {
  if (side === "output") return null;
  if (!holder) return argsClassName(scope.member, "python") ?? null;
  const inFunction = scope.member.kind !== "resource";
  return objectTypeName(holder, { language: "python", side, sdk: scope.info.sdk, inFunction });
}

export function descriptionOf(
  { field }: FieldNode,
  scope: RowScope,
  language: Language,
): string | undefined {
  return field.description && spellProse(field.description, language, { ...scope, field });
}

/** `language` words the description, and nothing else. */
export function fieldRow(node: FieldNode, scope: RowScope, language = BASE_LANGUAGE): FieldRow {
  const { info, types, member } = scope;
  const replacement = replacementOf(node, member.kind, info.knows);
  const [values, fallback] = [valuesOf(node, types), defaultOf(node)];
  const terraformPath = terraformPathOf(node) ?? null;
  return {
    token: member.token,
    side: node.side,
    path: node.path,
    type: neutralTypeText(effectiveType(node), types),
    required: node.field.required === true,
    outputOnly: node.outputOnly !== undefined,
    deprecated: node.field.deprecated !== undefined,
    secret: secrecyOf(node, member.kind, info.knows),
    python: fieldName(node.field, "python"),
    pythonClass: pythonClassOf(node, scope),
    description: descriptionOf(node, scope, language) ?? null,
    replaces: replacement?.answer === "unknown" ? null : replacement?.answer === "yes",
    replacesWhen: conditionOf(replacement),
    range: rangeOf(node),
    providerSets: providerSets(node),
    values: values?.value ?? null,
    default: fallback?.value ?? null,
    conflictsWith: relatedPaths(node, "conflictsWith"),
    exactlyOneOf: relatedPaths(node, "exactlyOneOf"),
    atLeastOneOf: relatedPaths(node, "atLeastOneOf"),
    requiredWith: relatedPaths(node, "requiredWith"),
    terraformPath,
    evidence: {
      replaces: replacement?.answer === "unknown" ? undefined : replacement?.from,
      values: values?.from,
      default: fallback?.from,
    },
    rulesAsOf: terraformPath === null ? undefined : info.rules?.asOf,
  };
}

/** The facts that change a decision, as a list of fields shows them. */
export function markersOf(
  node: FieldNode,
  { info, member, types }: RowScope,
  isRequired: boolean,
): string[] {
  return [
    isRequired && node.side === "input" && "required",
    !isRequired && node.side === "output" && "may be absent",
    node.outputOnly && "output-only",
    replacementMark(node, member, types, info.knows)?.label,
    node.field.deprecated !== undefined && "deprecated",
    secrecyOf(node, member.kind, info.knows) && "secret",
  ].filter((marker) => typeof marker === "string");
}
