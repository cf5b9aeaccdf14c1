import type { Language } from "../../model/language";
import type { Scalar } from "../../model/types";
import { SYNTAX } from "./syntax";

const SHORT_ESCAPES = new Map([
  ["\n", "\\n"],
  ["\r", "\\r"],
  ["\t", "\\t"],
]);

/**
 * Escapes all but printable ASCII. What is left cannot end a line, steer a terminal or reorder
 * text on screen, and its length is its width.
 */
function asciiOnly(text: string, language: Language): string {
  return text.replace(/[^ -~]/gu, (character) => {
    const hex = (character.codePointAt(0) ?? 0).toString(16);
    if (hex.length <= 4) return SHORT_ESCAPES.get(character) ?? `\\u${hex.padStart(4, "0")}`;
    return SYNTAX[language].astralEscape(hex);
  });
}

/** A string literal. Prettier and Black both take double quotes unless single ones save escapes. */
export function quote(text: string, language: Language): string {
  const mark = text.split('"').length > text.split("'").length ? "'" : '"';
  const escaped = text.replaceAll("\\", "\\\\").replaceAll(mark, `\\${mark}`);
  return mark + asciiOnly(escaped, language) + mark;
}

export function literal(value: Scalar, language: Language): string {
  if (typeof value === "string") return quote(value, language);
  if (typeof value === "number") return String(value).replace("e+", "e");
  return SYNTAX[language][`${value}`];
}

export function commentLine(text: string, language: Language): string {
  return `${SYNTAX[language].commentMark} ${asciiOnly(text, language)}`.trimEnd();
}

const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

/** Makes a name legal, keeping its case. Names come from schemas, so any text may arrive. */
export function identifier(name: string, language: Language): string {
  return SYNTAX[language].identifier(name);
}

export function dotted(segments: readonly string[], language: Language): string {
  return segments.map((segment) => identifier(segment, language)).join(".");
}

export function typeScriptKey(name: string): string {
  // Quoted or not, this key would set the object's prototype.
  if (name === "__proto__") return '["__proto__"]';
  return IDENTIFIER.test(name) ? name : quote(name, "typescript");
}

/** `.name`, or `["a-name"]`. */
export function typeScriptLookup(name: string): string {
  return IDENTIFIER.test(name) ? `.${name}` : `[${quote(name, "typescript")}]`;
}
