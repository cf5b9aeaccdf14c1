export interface Literal {
  /** The value without any quoting, so that a change of quotes is no change of value. */
  value: string;
  /** How many characters the literal took up. */
  length: number;
  /** In backticks alone, which docs also put around the names of fields. */
  isCode: boolean;
  /** In camelCase, and so perhaps not as the provider takes it. */
  isDoubtful: boolean;
}

const QUOTED = /^(?:`([^`\n]+)`|"([^"\n]*)"|'([^'\n]*)'|\*\*([\w.-]+)\*\*)/;
const TWICE_QUOTED = /^(["'])([^"']*)\1$/;
/** Without quotes, only what cannot be a word of prose: `PREVENT`, `false`, `30`, `1.5`, `30s`. */
const BARE =
  /^(?:[A-Z][A-Z0-9_]+|[Tt]rue|[Ff]alse|-?\d+(?:\.\d+)?(?:ms|[smhd]|[KMGT]i?B?)?)(?![\w-]|[.,]\d)/;
/** Templates, wildcards, ranges, and whole lists in one pair of quotes. */
const NOT_ONE_VALUE = /[{}<>$…|]|\w\*| = |, |\.\.\.|^(?:null|nil|\d+ ?- ?\d+|\[.*\])$/;
/** The Terraform bridge camel-cases values in docs as it does names: `x86_64` becomes `x8664`. */
const CAMEL_CASE = /^[a-z](?:[a-z0-9]*[A-Z][A-Za-z0-9]*|\d{4,})$/;

/** The value that a text starts with, if it starts with exactly one. */
export function literalAt(text: string): Literal | undefined {
  const match = QUOTED.exec(text) ?? BARE.exec(text);
  if (!match) return undefined;
  const [whole, code, double, single, bold] = match;
  const inner = TWICE_QUOTED.exec(code ?? single ?? "")?.[2] ?? double ?? single;
  const written = inner ?? code ?? bold ?? whole;
  if (NOT_ONE_VALUE.test(written)) return undefined;
  const isBoolean = inner === undefined && /^(?:True|False)$/.test(written);
  return {
    value: isBoolean ? written.toLowerCase() : written,
    length: whole.length,
    isCode: code !== undefined && inner === undefined,
    isDoubtful: CAMEL_CASE.test(written),
  };
}

/** Several times quicker than one pattern of alternatives. */
export function includesAny(text: string, parts: readonly string[]): boolean {
  return parts.some((part) => text.includes(part));
}

/** `matchAll` copies its pattern on every call, which costs more than the search of a short text. */
export function matchesOf(globalPattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = globalPattern.exec(text); match; match = globalPattern.exec(text)) {
    matches.push(match);
  }
  return matches;
}

const LOOK_BACK = 240;
const SENTENCE_BREAK = /[.!?]["`)]?\s+|\n\s*\n/;

/** The words of the sentence that lead up to an offset, as far as they are near. */
export function sentenceBefore(text: string, offset: number): string {
  const near = text.slice(Math.max(0, offset - LOOK_BACK), offset);
  return near.split(SENTENCE_BREAK).at(-1) ?? "";
}

/** A list item speaks of one value or sub-field, not of the field itself. */
export function isInListItem(text: string, offset: number): boolean {
  const near = text.slice(Math.max(0, offset - LOOK_BACK * 4), offset);
  const line = near.slice(near.lastIndexOf("\n") + 1);
  return (
    /^\s*(?:[*-]|\d+\.|[A-Z][A-Z_]{4,}(?<!WARNING):) /.test(line) ||
    /(?:^|\n)[*-] `\w+` - /.test(near)
  );
}
