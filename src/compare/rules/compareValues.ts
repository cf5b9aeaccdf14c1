import type { Finding, Severity } from "../../model/change";
import { enumsIn, leavesOf } from "../../model/typeGraph";
import type { EnumValue, Field, Scalar, TypeTable } from "../../model/types";
import type { Context } from "../pair/evidence";
import { finding, quote, quoteList } from "./finding";

/** Prose varies in case, in quotes and in how it writes a number, with no change of meaning. */
export function looseForm(value: Scalar): string {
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
  const message = `${label} ${parts.join(" and ")}`;
  return [{ ...finding("values-changed", severity, message, before, after), values: lost }];
}

function enumValuesOf(field: Field, types: TypeTable): Map<Scalar, EnumValue> {
  const values = new Map<Scalar, EnumValue>();
  for (const entry of enumsIn(field.type, types).flatMap((type) => type.values)) {
    // A value may have several names, and is deprecated only if they all are.
    if (entry.deprecated === undefined || !values.has(entry.value)) values.set(entry.value, entry);
  }
  return values;
}

/** Code spells an enum's name and its members', which only sources of one kind derive alike. */
function compareEnumNames(before: Field, after: Field, { oldTypes, newTypes }: Context): Finding[] {
  const [olds, news] = [enumsIn(before.type, oldTypes), enumsIn(after.type, newTypes)];
  const [[was], [is]] = [olds, news];
  if (!was || !is || olds.length + news.length > 2) return [];
  const findings: Finding[] = [];
  if (was.id !== is.id) {
    const message = `Its enum is now ${quote(is.id)}; code that names ${quote(was.id)} must change`;
    findings.push(finding("type-changed", "risky", message, was.id, is.id));
  }
  const [names, values] = [
    new Set(is.values.map(({ name }) => name)),
    new Set(is.values.map(({ value }) => value)),
  ];
  const renamed = was.values.filter(({ name, value }) => values.has(value) && !names.has(name));
  if (renamed.length > 0) {
    const oldNames = renamed.map(({ name }) => name);
    const message = `The enum has other names for ${quoteList(oldNames)}; the values stay`;
    const concerned = renamed.map(({ value }) => value);
    findings.push({
      ...finding("values-changed", "breaking", message, oldNames, [...names]),
      values: concerned,
    });
  }
  return findings;
}

export function compareEnums(before: Field, after: Field, context: Context): Finding[] {
  const olds = enumValuesOf(before, context.oldTypes);
  if (olds.size === 0) return [];
  const news = enumValuesOf(after, context.newTypes);
  if (news.size === 0) return [];
  // An output that takes fewer values surprises no reader.
  if (context.side === "output")
    return listChange("The enum", [...olds.keys()], [...news.keys()], "safe");

  const findings = listChange("The enum", [...olds.keys()], [...news.keys()], "breaking");
  const [change] = findings;
  if (
    change?.severity === "breaking" &&
    leavesOf(after.type).some(({ kind }) => kind === "string")
  ) {
    change.message += "; code that names the member breaks, while a plain string still compiles";
  }
  const deprecated = [...news.values()]
    .filter(({ value, deprecated }) => deprecated !== undefined && olds.has(value))
    .map(({ value }) => value)
    .filter((value) => olds.get(value)?.deprecated === undefined);
  if (deprecated.length > 0) {
    const message = `The enum deprecated ${quoteList(deprecated)}`;
    findings.push({
      ...finding("values-changed", "risky", message, null, deprecated),
      values: deprecated,
    });
  }
  return context.sameOrigin ? [...findings, ...compareEnumNames(before, after, context)] : findings;
}

/** A list that merely appears in the prose, or vanishes from it, says nothing of the API. */
export function compareDocumentedValues(before: Field, after: Field): Finding[] {
  const olds = before.facts?.possibleValues;
  const news = after.facts?.possibleValues;
  if (!olds || !news) return [];
  return listChange("The documented values", olds, news, "risky", looseForm);
}

export function compareConstants(before: Field, after: Field, context: Context): Finding[] {
  const [was, is] = [before.constant, after.constant];
  if (is === undefined || was === is) return [];
  if (was === undefined) {
    const narrows = context.sameOrigin && context.side === "input";
    return narrows
      ? [finding("type-changed", "breaking", `Now accepts only ${quote(is)}`, null, is)]
      : [];
  }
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
