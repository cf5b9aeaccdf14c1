import type { FieldUsage } from "../../model/exampleUsage";
import type { FieldNode } from "../../model/fieldTree";
import type { Language } from "../../model/language";
import { admits } from "../../model/rules/brokenRules";
import type { EnumType, EnumValue, Field, Primitive, Scalar } from "../../model/types";
import { quoteList } from "../../model/words/quote";
import { isMeaningful, knownDefault, type Choices } from "./fieldKinds";
import { harmfulSetting, isHarmful } from "./harm";
import { mentionedPath, mentionedRange, namedFormat } from "./readDocs";
import { AGREED, portableValues, usualFormat, usualReference } from "./readExamples";
import type { GivenValue } from "./resolvePaths";
import { referenceText, type OutputRef } from "./value";

const USUAL_PORT = 8080;
const PORT = /(?:^p|P)orts?$/;
/** The length of the longest placeholder that lists its choices. */
const MAX_LISTED = 64;

export const CAUTION = "Careful: this may delete or weaken something.";

export interface Wanted {
  node: FieldNode;
  /** The field's usage in the example that the program follows, or else in all examples. */
  usage: FieldUsage | undefined;
  choices: Choices | undefined;
  language: Language;
  /** Whether the user asked for the field. */
  isAsked: boolean;
  /** The user's values, or the one that the rest of the program needs. */
  given: GivenValue[];
  /** The value's place in a list that has several items, which should differ. */
  position: number;
}

export interface Suggestion {
  value: Scalar;
  comment?: string;
  isChoice?: boolean;
  reference?: OutputRef;
  /** The value is a number for which there is no evidence. */
  isInvented?: boolean;
}

export function isOfType(value: Scalar | undefined, type: Primitive): value is Scalar {
  if (type === "integer") return Number.isInteger(value);
  return type === "number" ? Number.isFinite(value) : typeof value === type;
}

export function parseScalar(text: string, type: Primitive): Scalar | undefined {
  if (type === "string") return text;
  if (type !== "boolean") return text.trim() === "" ? undefined : Number(text);
  return /^(?:true|false)$/i.test(text) ? text.toLowerCase() === "true" : undefined;
}

function anyNumber({ name, rules, description }: Field, position: number): number {
  const mentioned = mentionedRange(description?.text ?? "");
  const within = (value: number, { min = -Infinity, max = Infinity }): number =>
    Math.min(Math.max(value, min), max);
  const start = PORT.test(name) ? USUAL_PORT : 1;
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

function placeholder(wanted: Wanted, type: Primitive): Suggestion {
  const { node, position } = wanted;
  const { field } = node;
  const { name, rules, description } = field;
  // Allowed values that get this far are numbers, or words that are all meaningless.
  const [allowed] = rules?.values ?? [];
  if (allowed !== undefined) return { value: parseScalar(String(allowed), type) ?? allowed };
  if (type === "string") {
    const format = formatOf(wanted) ?? `<${name}>`;
    return { value: position === 0 ? format : format.replace(/>(?!.*>)/, `${position + 1}>`) };
  }
  if (type === "boolean")
    return { value: !(harmfulSetting(node) ?? !/^enable|enabled$/i.test(name)) };
  const least = Math.max(rules?.min ?? 0, mentionedRange(description?.text ?? "").min ?? 0);
  const value = anyNumber(field, position);
  return {
    value: type === "integer" ? Math.ceil(value) : value,
    isInvented: least <= 1 && !PORT.test(name),
  };
}

/** A choice's default, a value on which enough examples agree, or the only one. Nothing else is safe. */
function safeChoice({ node, usage, choices }: Wanted): Scalar | undefined {
  const [only, another] = choices?.options ?? [];
  const isListed = choices?.isComplete || node.field.facts?.possibleValues !== undefined;
  if (isListed && another === undefined) return only;
  const agreed = portableValues(node, usage).flatMap(({ value, count }) =>
    count >= AGREED ? value : [],
  );
  const fallback = knownDefault(node) ?? [];
  const candidates = node.field.required ? [agreed, fallback] : [fallback, agreed];
  return candidates
    .flat()
    .find((value) => admits(node.field.rules, value) && !isHarmful(node, value));
}

function listOfChoices({ options, isComplete }: Choices): string {
  return `${isComplete ? "Choose one of" : "Choose a value, such as"} ${quoteList(options)}.`;
}

function suggestChoice(wanted: Wanted, choices: Choices): Suggestion {
  const { node } = wanted;
  const safe = safeChoice(wanted);
  if (safe !== undefined)
    return { value: String(safe), comment: isHarmful(node, safe) ? CAUTION : undefined };
  const isWhole = choices.isComplete || node.field.facts?.possibleValues !== undefined;
  const listed = [...choices.options, ...(isWhole ? [] : ["..."])].join(" | ");
  if (choices.options.length > 1 && listed.length <= MAX_LISTED)
    return { value: `<${listed}>`, isChoice: true };
  return { value: `<${node.field.name}>`, isChoice: true, comment: listOfChoices(choices) };
}

/** The example's value, else the default, else a placeholder. */
export function suggestScalar(wanted: Wanted, type: Primitive): Suggestion {
  const { node, usage, choices, language, position } = wanted;
  const reference = type === "string" && !choices?.isComplete && usualReference(node, usage);
  if (reference && position === 0) return { value: referenceText(reference, language), reference };
  if (choices && type === "string") return suggestChoice(wanted, choices);

  const fromExamples = portableValues(node, usage).flatMap(({ key, value }) =>
    key === undefined ? value : [],
  );
  const fallback = parseScalar(String(knownDefault(node) ?? ""), type);
  const candidates = [...new Set([...fromExamples, fallback])]
    .filter((value) => isOfType(value, type))
    .filter((value) => isMeaningful(value) && admits(node.field.rules, value));
  const [first] = candidates;
  if (type === "string" && first !== undefined && isHarmful(node, first)) {
    const comment = `Choose with care. Known values: ${quoteList(candidates.slice(0, 4))}.`;
    return { ...placeholder(wanted, type), comment };
  }
  const value = candidates.filter((one) => !isHarmful(node, one))[position];
  return value === undefined ? placeholder(wanted, type) : { value };
}

/** Where no enum member is a safe answer, `comment` lists them all. */
export function suggestEnumMember(
  wanted: Wanted,
  type: EnumType,
): { member?: EnumValue; comment?: string } {
  const safe = safeChoice(wanted);
  const member = type.values.find(({ value }) => value === safe);
  if (member) return { member };
  const current = type.values.filter(
    ({ value, deprecated }) => deprecated === undefined && isMeaningful(value),
  );
  const options = current.map(({ value }) => value);
  return {
    member:
      current.find(({ value }) => !isHarmful(wanted.node, value)) ?? current[0] ?? type.values[0],
    comment: options.length > 1 ? listOfChoices({ options, isComplete: true }) : undefined,
  };
}
