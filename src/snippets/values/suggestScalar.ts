import { spellPath } from "../../languages/names";
import type { FieldUsage } from "../../model/exampleUsage";
import type { FieldNode } from "../../model/fieldTree";
import type { Language } from "../../model/language";
import { admits } from "../../model/rules/brokenRules";
import type { EnumType, EnumValue, Field, Primitive, Scalar } from "../../model/types";
import { quoteList } from "../../model/words/quote";
import { harmfulSetting, isHarmful } from "./harm";
import { mentionedPath, mentionedRange, mentionedValues, namedFormat } from "./readDocs";
import { portableValues, usualFormat, usualReference } from "./readExamples";
import type { PickedField } from "./resolvePaths";

/** Protobuf's zero values, which APIs list first and then refuse. */
const MEANINGLESS = /(?:^|_)(?:UNSPECIFIED|UNKNOWN)(?:_|$)|^(?:NotSpecified)?$/i;
const USUAL_PORT = 8080;

export interface Wanted {
  node: FieldNode;
  usage: FieldUsage | undefined;
  language: Language;
  /** Present where the user asked for the field. */
  pick: PickedField | undefined;
  /** Its place in a list that must have several items, which should differ. */
  position: number;
}

interface Suggestion {
  value: Scalar;
  comment?: string;
}

const isMeaningful = (value: Scalar): boolean => !MEANINGLESS.test(String(value));

export function isOfType(value: Scalar | undefined, type: Primitive): value is Scalar {
  if (type === "integer") return Number.isInteger(value);
  return type === "number" ? Number.isFinite(value) : typeof value === type;
}

export function parseScalar(text: string, type: Primitive): Scalar | undefined {
  if (type === "string") return text;
  if (type !== "boolean") return text.trim() === "" ? undefined : Number(text);
  return /^(?:true|false)$/i.test(text) ? text.toLowerCase() === "true" : undefined;
}

/** The default and then the allowed values, each from its strongest evidence first. */
export function documentedValues(field: Field, type: Primitive): Scalar[] {
  const { default: stated = "", possibleValues = [] } = field.facts ?? {};
  const { default: declared = "", values = [] } = field.rules ?? {};
  const mentioned = type === "string" ? mentionedValues(field.description?.text ?? "") : [];
  const parsed = (list: Scalar[]): (Scalar | undefined)[] =>
    list.filter(isMeaningful).map((value) => parseScalar(String(value), type));
  return [
    ...parsed([declared]),
    field.default,
    ...parsed([stated, ...values, ...possibleValues, ...mentioned]),
  ].filter((value) => isOfType(value, type));
}

function anyNumber({ name, rules, description }: Field, position: number): number {
  const mentioned = mentionedRange(description?.text ?? "");
  const within = (value: number, { min = -Infinity, max = Infinity }): number =>
    Math.min(Math.max(value, min), max);
  const start = /(?:^p|P)orts?$/.test(name) ? USUAL_PORT : 1;
  return within(within(start, mentioned) + position, rules ?? {});
}

function formatOf({ node, usage }: Wanted): string | undefined {
  const { name, description: { text = "" } = {} } = node.field;
  const given = (usage?.values ?? []).map(({ value }) => String(value));
  // Docs often give the whole path of a thing whose input takes only the last part.
  const isOwnName = name === "name" && node.depth === 1;
  const takesPath = given.length > 0 ? given.some((value) => value.includes("/")) : !isOwnName;
  return (
    (takesPath ? mentionedPath(text) : undefined) ?? namedFormat(text) ?? usualFormat(node, usage)
  );
}

function placeholder(wanted: Wanted, type: Primitive): Scalar {
  const { node, position } = wanted;
  const { field } = node;
  const { name, rules } = field;
  // Only where none of them means anything.
  const [allowed] = rules?.values ?? [];
  if (allowed !== undefined) return parseScalar(String(allowed), type) ?? allowed;
  switch (type) {
    case "string": {
      const format = formatOf(wanted) ?? `<${name}>`;
      return position === 0 ? format : format.replace(/>(?!.*>)/, `${position + 1}>`);
    }
    case "boolean":
      return !(harmfulSetting(node) ?? !/^enable|enabled$/i.test(name));
    case "integer":
      return Math.ceil(anyNumber(field, position));
    case "number":
      return anyNumber(field, position);
  }
}

/** What examples most often give; else a default or an allowed value; else a placeholder. */
export function suggestScalar(wanted: Wanted, type: Primitive): Suggestion {
  const { node, usage, language, position } = wanted;
  const { rules, facts } = node.field;
  const isClosed = Boolean(rules?.values ?? facts?.possibleValues);
  const reference = type === "string" && !isClosed && usualReference(node, usage);
  if (reference && position === 0) {
    return { value: `<${reference.member}.${spellPath(reference.output, language)}>` };
  }

  const fromExamples = portableValues(node, usage)
    .filter(({ key }) => key === undefined)
    .map(({ value }) => value)
    .filter((value) => isOfType(value, type));
  const candidates = [...new Set([...fromExamples, ...documentedValues(node.field, type)])].filter(
    (value) => admits(rules, value),
  );
  const harmless = candidates.filter((value) => !isHarmful(node, value));
  const [first] = candidates;
  if (type !== "string" || first === undefined || first === harmless[0]) {
    return { value: harmless[position] ?? placeholder(wanted, type) };
  }
  // The usual value does harm. Another may stand in only where the field is a choice among few.
  if (isClosed && harmless[0] !== undefined) return { value: harmless[position] ?? harmless[0] };
  if (rules?.values) return { value: first, comment: CAUTION };
  const comment = `Choose with care. Known values: ${quoteList(candidates.slice(0, 4))}.`;
  return { value: placeholder(wanted, type), comment };
}

export const CAUTION = "Careful: this may delete or weaken something.";

export function suggestEnumMember({ node, usage }: Wanted, type: EnumType): EnumValue | undefined {
  const current = type.values.filter(({ deprecated }) => deprecated === undefined);
  const preferred = [
    ...(usage?.values ?? []).map(({ value }) => value),
    ...documentedValues(node.field, type.base),
  ];
  const candidates = [
    ...preferred.flatMap((value) => type.values.filter((member) => member.value === value)),
    ...current.filter(({ value }) => isMeaningful(value)),
  ];
  return candidates.find(({ value }) => !isHarmful(node, value)) ?? candidates[0] ?? type.values[0];
}
