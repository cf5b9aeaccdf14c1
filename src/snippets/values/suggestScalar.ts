import type { EnumType, EnumValue, Field, Primitive, Scalar } from "../../model/types";

/** Protobuf's zero values, which APIs list first and then refuse. */
const MEANINGLESS = /(?:^|_)(?:UNSPECIFIED|UNKNOWN)(?:_|$)|^(?:NotSpecified)?$/i;
/** Switches that are harmless when on. Any other may be a `forceDestroy`. */
const SAFE_WHEN_ON = /^enable|enabled$|protection$/i;

const isMeaningful = (value: Scalar): boolean => !MEANINGLESS.test(String(value));

function isOfType(value: Scalar | undefined, type: Primitive): boolean {
  if (type === "integer") return Number.isInteger(value);
  return type === "number" ? Number.isFinite(value) : typeof value === type;
}

function parse(text: string, type: Primitive): Scalar | undefined {
  if (type === "string") return text;
  if (type !== "boolean") return Number(text);
  return /^(?:true|false)$/i.test(text) ? text.toLowerCase() === "true" : undefined;
}

/** The default, or else a value that the docs name. */
export function knownScalar(field: Field, type: Primitive): Scalar | undefined {
  const { default: stated = "", possibleValues = [] } = field.facts ?? {};
  const mentioned = type === "string" ? mentionedValues(field.description?.text ?? "") : [];
  const documented = [stated, ...possibleValues, ...mentioned].filter(isMeaningful);
  const candidates = [field.default, ...documented.map((text) => parse(text, type))];
  return candidates.find((value) => isOfType(value, type));
}

export function placeholder({ name }: Field, type: Primitive): Scalar {
  if (type === "string") return `<${name}>`;
  return type === "boolean" ? SAFE_WHEN_ON.test(name) : 1;
}

export function suggestEnumMember(field: Field, type: EnumType): EnumValue | undefined {
  const current = type.values.filter(({ deprecated }) => deprecated === undefined);
  return (
    type.values.find(({ value }) => value === field.default) ??
    current.find(({ value }) => String(value) === field.facts?.default && isMeaningful(value)) ??
    current.find(({ value }) => isMeaningful(value)) ??
    type.values[0]
  );
}

const INTRODUCTION =
  /\b(?:(?:supported|valid|possible|accepted|acceptable|allowed|available) (?:values?|options)(?: (?:are|is|include|includes))?|(?:can|must|may|should) be(?: either| one of)?|(?<=^|\.\s)(?:one of|either)):?\s+(?:[*-] )?/gi;
const QUOTED = /[`"']+([A-Za-z][\w.-]*)[`"']+(?:,? (?:or|and) |, )?/y;
/** How docs write a field's name, as in "one of `startTime` or `endTime` must be set". */
const CAMEL_CASE = /^[a-z][a-z\d]*[A-Z]/;
/** Lower-case words after these are as likely to be other fields, or parts of a value. */
const LOOSE = /one of|^either/i;

/**
 * Values that a description offers in passing: "Supported values include `A` and `B`". The list may
 * be partial, so it is no fact about the field, but it is a better start than a placeholder.
 */
export function mentionedValues(description: string): string[] {
  for (const { 0: words, index } of description.matchAll(INTRODUCTION)) {
    const values: string[] = [];
    QUOTED.lastIndex = index + words.length;
    for (let match; (match = QUOTED.exec(description));) values.push(match[1] ?? "");
    const suspect = LOOSE.test(words) ? /^[a-z]/ : CAMEL_CASE;
    if (values.length > 1 && !values.some((value) => suspect.test(value))) return values;
  }
  return [];
}
