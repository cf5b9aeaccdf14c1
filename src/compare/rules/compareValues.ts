import type { Finding, Severity } from "../../model/change";
import type { Statement } from "../../model/statements";
import { enumsIn, leavesOf } from "../../model/typeGraph";
import type { EnumValue, Field, Scalar, TypeTable } from "../../model/types";
import type { Context } from "../pair/evidence";
import { finding } from "./finding";

/** Prose varies in case, in quotes and in how it writes a number, with no change of meaning. */
export function looseForm(value: Scalar): string {
  const text = String(value)
    .trim()
    .toLowerCase()
    .replace(/^["'](.+)["']$/, "$1");
  return text !== "" && Number.isFinite(Number(text)) ? String(Number(text)) : text;
}

function listChange(
  rule: "enumChanged" | "documentedValuesChanged" | "environmentChanged",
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
  if (lost.length + gained.length === 0) return [];
  const severity = lost.length > 0 ? lossSeverity : "safe";
  return [{ ...finding(severity, { rule, lost, gained }, before, after), values: lost }];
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
    findings.push(
      finding("risky", { rule: "enumRenamed", from: was.id, to: is.id }, was.id, is.id),
    );
  }
  const [names, values] = [
    new Set(is.values.map(({ name }) => name)),
    new Set(is.values.map(({ value }) => value)),
  ];
  const renamed = was.values.filter(({ name, value }) => values.has(value) && !names.has(name));
  if (renamed.length > 0) {
    const oldNames = renamed.map(({ name }) => name);
    const concerned = renamed.map(({ value }) => value);
    findings.push({
      ...finding("breaking", { rule: "enumMembersRenamed", names: oldNames }, oldNames, [...names]),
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
    return listChange("enumChanged", [...olds.keys()], [...news.keys()], "safe");

  const findings = listChange("enumChanged", [...olds.keys()], [...news.keys()], "breaking");
  const [change] = findings;
  if (
    change?.says.rule === "enumChanged" &&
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
      ...finding("risky", { rule: "enumValuesDeprecated", values: deprecated }, null, deprecated),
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
  return listChange("documentedValuesChanged", olds, news, "risky", looseForm);
}

export function compareConstants(before: Field, after: Field, context: Context): Finding[] {
  const [was, is] = [before.constant, after.constant];
  if (is === undefined || was === is) return [];
  if (was === undefined) {
    const narrows = context.sameOrigin && context.side === "input";
    return narrows ? [finding("breaking", { rule: "nowConstant", value: is }, null, is)] : [];
  }
  return [finding("breaking", { rule: "constantChanged", from: was, to: is }, was, is)];
}

function defaultChange(before: Field, after: Field, sameOrigin: boolean): Finding | undefined {
  const was = before.default ?? before.facts?.default;
  const is = after.default ?? after.facts?.default;
  const changed = (says: Statement): Finding => finding("risky", says, was, is);
  if (was !== undefined && is !== undefined) {
    const declared = before.default !== undefined && after.default !== undefined;
    if (declared ? was === is : looseForm(was) === looseForm(is)) return undefined;
    // Declared on one side alone by sources of two kinds, the other may have it unseen.
    if (!sameOrigin && (before.default === undefined) !== (after.default === undefined)) {
      return undefined;
    }
    return changed({ rule: "defaultChanged", from: was, to: is, isDeclared: declared });
  }
  // Prose that starts or stops naming a default is no evidence, and an SDK does not show them all.
  if (!sameOrigin) return undefined;
  if (before.default !== undefined)
    return changed({ rule: "defaultRemoved", value: before.default });
  return after.default === undefined
    ? undefined
    : changed({ rule: "defaultAdded", value: after.default });
}

export function compareDefaults(before: Field, after: Field, { sameOrigin }: Context): Finding[] {
  const change = defaultChange(before, after, sameOrigin);
  return change ? [change] : [];
}

export function compareEnvironment(before: Field, after: Field, context: Context): Finding[] {
  if (!context.sameOrigin || (!before.environment && !after.environment)) return [];
  return listChange(
    "environmentChanged",
    before.environment ?? [],
    after.environment ?? [],
    "risky",
  );
}
