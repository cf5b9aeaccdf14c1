import { NAMING } from "../../languages/naming";
import type { Difference, Severity } from "../../model/changes/change";
import { enumsIn, leavesOf } from "../../model/typeGraph";
import type { EnumValue, Field, Scalar, TypeTable } from "../../model/types";
import type { Context } from "../pair/evidence";
import { bothDeclare } from "./declared";
import { finding } from "./finding";

/** A value without the case, quotes and number format in which prose varies. */
export function looseForm(value: Scalar): string {
  const text = String(value)
    .trim()
    .toLowerCase()
    .replace(/^["'](.+)["']$/, "$1");
  return text !== "" && Number.isFinite(Number(text)) ? String(Number(text)) : text;
}

function listChange(
  what: "enumChanged" | "declaredValuesChanged" | "documentedValuesChanged" | "environmentChanged",
  before: Scalar[],
  after: Scalar[],
  lossSeverity: Severity,
  keyOf: (value: Scalar) => Scalar = (value) => value,
): Difference[] {
  const missingFrom = (values: Scalar[], others: Scalar[]): Scalar[] => {
    const keys = new Set(others.map(keyOf));
    return values.filter((value) => !keys.has(keyOf(value)));
  };
  const lost = missingFrom(before, after);
  const gained = missingFrom(after, before);
  if (lost.length + gained.length === 0) return [];
  const severity = lost.length > 0 ? lossSeverity : "safe";
  return [{ ...finding(severity, { what, lost, gained }, before, after), values: lost }];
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
function compareEnumNames(
  before: Field,
  after: Field,
  { oldTypes, newTypes, knows }: Context,
): Difference[] {
  const [olds, news] = [enumsIn(before.type, oldTypes), enumsIn(after.type, newTypes)];
  const [[was], [is]] = [olds, news];
  if (!was || !is || olds.length + news.length > 2) return [];
  const findings: Difference[] = [];
  if (was.id !== is.id) {
    findings.push(
      finding("risky", { what: "enumRenamed", from: was.id, to: is.id }, was.id, is.id),
    );
  }
  // Enum members are compared by their names in a language that both sources know.
  const [language] = knows.languages;
  const nameOf = (value: EnumValue): string =>
    (language && NAMING[language].enumMember(value)) ?? "";
  const [names, values] = [
    new Set(is.values.map(nameOf)),
    new Set(is.values.map(({ value }) => value)),
  ];
  const renamed = was.values.filter((each) => values.has(each.value) && !names.has(nameOf(each)));
  if (renamed.length > 0) {
    const oldNames = renamed.map(nameOf);
    const concerned = renamed.map(({ value }) => value);
    findings.push({
      ...finding("breaking", { what: "enumMembersRenamed", names: oldNames }, oldNames, [...names]),
      values: concerned,
    });
  }
  return findings;
}

export function compareEnums(before: Field, after: Field, context: Context): Difference[] {
  const olds = enumValuesOf(before, context.oldTypes);
  if (olds.size === 0) return [];
  const news = enumValuesOf(after, context.newTypes);
  if (news.size === 0) return [];
  // An output that takes fewer values surprises no reader.
  if (context.side === "output")
    return listChange("enumChanged", [...olds.keys()], [...news.keys()], "safe");

  const findings = listChange("enumChanged", [...olds.keys()], [...news.keys()], "breaking");
  const [change] = findings;
  if (
    change?.says.what === "enumChanged" &&
    change.severity === "breaking" &&
    leavesOf(after.type).some(({ kind }) => kind === "string")
  ) {
    change.says.stringStillFits = true;
  }
  const deprecated = [...news.values()]
    .filter(({ value, deprecated }) => deprecated !== undefined && olds.has(value))
    .map(({ value }) => value)
    .filter((value) => olds.get(value)?.deprecated === undefined);
  if (deprecated.length > 0) {
    findings.push({
      ...finding("risky", { what: "enumValuesDeprecated", values: deprecated }, null, deprecated),
      values: deprecated,
    });
  }
  return context.sameOrigin ? [...findings, ...compareEnumNames(before, after, context)] : findings;
}

/** A list that merely appears in the prose, or vanishes from it, says nothing of the API. */
export function compareDocumentedValues(
  before: Field,
  after: Field,
  context: Context,
): Difference[] {
  if (after.rules?.values && bothDeclare("values", before, after, context)) return [];
  const olds = before.facts?.possibleValues;
  const news = after.facts?.possibleValues;
  if (!olds || !news) return [];
  return listChange("documentedValuesChanged", olds, news, "risky", looseForm);
}

/** A validator lists the empty text only to let an optional field be left out. */
const declaredValues = ({ rules }: Field): Scalar[] | undefined =>
  rules?.values?.filter((value) => value !== "");

export function compareDeclaredValues(before: Field, after: Field, context: Context): Difference[] {
  if (!bothDeclare("values", before, after, context)) return [];
  const [olds, news] = [declaredValues(before), declaredValues(after)];
  if (!news) return olds ? [finding("safe", { what: "valuesOpened" }, olds)] : [];
  if (olds) return listChange("declaredValuesChanged", olds, news, "risky");
  // A check that only enforces the documented list refuses nothing that worked.
  const documented = before.facts?.possibleValues;
  if (documented) return listChange("declaredValuesChanged", documented, news, "risky", looseForm);
  return [finding("risky", { what: "valuesClosed", values: news }, null, news)];
}

const LIMITS = [
  { limit: "min", none: -Infinity },
  { limit: "max", none: Infinity },
  { limit: "minItems", none: 0 },
  { limit: "maxItems", none: Infinity },
] as const;

export function compareLimits(before: Field, after: Field, context: Context): Difference[] {
  // A list that becomes one object, or the reverse, is told as a change of type.
  if (before.type.kind !== after.type.kind) return [];
  return LIMITS.flatMap(({ limit, none }) => {
    const [from, to] = [before.rules?.[limit], after.rules?.[limit]];
    const [was, is] = [from ?? none, to ?? none];
    if (was === is || !bothDeclare(limit, before, after, context)) return [];
    if (limit.endsWith("Items") && after.type.kind !== "array") return [];
    const narrows = limit.startsWith("min") ? is > was : is < was;
    return finding(narrows ? "risky" : "safe", { what: "limitChanged", limit, from, to }, from, to);
  });
}

export function compareConstants(before: Field, after: Field, context: Context): Difference[] {
  const [was, is] = [before.constant, after.constant];
  if (is === undefined || was === is) return [];
  if (was === undefined) {
    const narrows = context.sameOrigin && context.side === "input";
    return narrows ? [finding("breaking", { what: "nowConstant", value: is }, null, is)] : [];
  }
  return [finding("breaking", { what: "constantChanged", from: was, to: is }, was, is)];
}

export function compareEnvironment(before: Field, after: Field, context: Context): Difference[] {
  if (!context.sameOrigin || (!before.environment && !after.environment)) return [];
  return listChange(
    "environmentChanged",
    before.environment ?? [],
    after.environment ?? [],
    "risky",
  );
}
