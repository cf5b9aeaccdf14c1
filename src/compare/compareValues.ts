import type { Finding, Severity } from "../model/change";
import { enumsIn } from "../model/typeGraph";
import type { EnumValue, Field, Scalar, TypeTable } from "../model/types";
import type { Context } from "./evidence";
import { finding } from "./finding";
import { quote, quoteList } from "./quote";

/** Prose varies in case, in quotes and in how it writes a number, with no change of meaning. */
function looseForm(value: Scalar): string {
  const text = String(value)
    .trim()
    .toLowerCase()
    .replace(/^["'](.+)["']$/, "$1");
  return text !== "" && Number.isFinite(Number(text)) ? String(Number(text)) : text;
}

function listChange(
  label: string,
  before: Scalar[],
  after: Scalar[],
  lossSeverity: Severity,
  keyOf: (value: Scalar) => Scalar = (value) => value,
): Finding[] {
  const missingFrom = (values: Scalar[], others: Scalar[]): Scalar[] => {
    const keys = new Set(others.map(keyOf));
    return values.filter((value) => !keys.has(keyOf(value)));
  };
  const lost = missingFrom(before, after);
  const gained = missingFrom(after, before);
  const parts = [
    ...(lost.length > 0 ? [`lost ${quoteList(lost)}`] : []),
    ...(gained.length > 0 ? [`gained ${quoteList(gained)}`] : []),
  ];
  if (parts.length === 0) return [];
  const severity = lost.length > 0 ? lossSeverity : "safe";
  return [finding("values-changed", severity, `${label} ${parts.join(" and ")}`, before, after)];
}

function enumValuesOf(field: Field, types: TypeTable): Map<Scalar, EnumValue> {
  const values = new Map<Scalar, EnumValue>();
  for (const entry of enumsIn(field.type, types).flatMap((type) => type.values)) {
    // A value may have several names, and is deprecated only if they all are.
    if (entry.deprecated === undefined || !values.has(entry.value)) values.set(entry.value, entry);
  }
  return values;
}

export function compareEnums(before: Field, after: Field, context: Context): Finding[] {
  const olds = enumValuesOf(before, context.oldTypes);
  if (olds.size === 0) return [];
  const news = enumValuesOf(after, context.newTypes);
  if (news.size === 0) return [];
  // An output that takes fewer values surprises no reader.
  const onLoss = context.side === "input" ? "breaking" : "safe";
  const findings = listChange("The enum", [...olds.keys()], [...news.keys()], onLoss);
  const deprecated = [...news.values()]
    .filter(({ value, deprecated }) => deprecated !== undefined && olds.has(value))
    .map(({ value }) => value)
    .filter((value) => olds.get(value)?.deprecated === undefined);
  if (deprecated.length > 0 && context.side === "input") {
    const message = `The enum deprecated ${quoteList(deprecated)}`;
    findings.push(finding("values-changed", "risky", message, null, deprecated));
  }
  return findings;
}

/** A list that merely appears in the prose, or vanishes from it, says nothing of the API. */
export function compareDocumentedValues(before: Field, after: Field): Finding[] {
  const olds = before.facts?.possibleValues;
  const news = after.facts?.possibleValues;
  if (!olds || !news) return [];
  return listChange("The documented values", olds, news, "risky", looseForm);
}

export function compareConstants(before: Field, after: Field): Finding[] {
  const [was, is] = [before.constant, after.constant];
  if (was === undefined || is === undefined || was === is) return [];
  const message = `Its fixed value changed from ${quote(was)} to ${quote(is)}`;
  return [finding("type-changed", "breaking", message, was, is)];
}

function defaultChange(before: Field, after: Field, sameOrigin: boolean): Finding | undefined {
  const was = before.default ?? before.facts?.default;
  const is = after.default ?? after.facts?.default;
  const changed = (message: string): Finding =>
    finding("default-changed", "risky", message, was, is);
  if (was !== undefined && is !== undefined) {
    const declared = before.default !== undefined && after.default !== undefined;
    if (declared ? was === is : looseForm(was) === looseForm(is)) return undefined;
    // Declared on one side alone by sources of two kinds, the other may have it unseen.
    if (!sameOrigin && (before.default === undefined) !== (after.default === undefined)) {
      return undefined;
    }
    const label = declared ? "Default" : "Documented default";
    return changed(`${label} changed from ${quote(was)} to ${quote(is)}`);
  }
  // Prose that starts or stops naming a default is no evidence, and an SDK does not show them all.
  if (!sameOrigin) return undefined;
  if (before.default !== undefined)
    return changed(`No longer defaults to ${quote(before.default)}`);
  return after.default === undefined
    ? undefined
    : changed(`Now defaults to ${quote(after.default)}`);
}

export function compareDefaults(before: Field, after: Field, { sameOrigin }: Context): Finding[] {
  const change = defaultChange(before, after, sameOrigin);
  const findings = change ? [change] : [];
  if (!sameOrigin || (!before.environment && !after.environment)) return findings;
  const label = "The environment variables that give its default";
  const variables = listChange(label, before.environment ?? [], after.environment ?? [], "risky");
  return [
    ...findings,
    ...variables.map((entry) => ({ ...entry, kind: "default-changed" as const })),
  ];
}
