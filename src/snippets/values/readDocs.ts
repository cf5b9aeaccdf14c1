import type { Field } from "../../model/types";
import { snakeWords } from "../../model/words/nameForms";

// Hints that a description gives in passing. None is a fact about the field, but each is a better
// start than a bare placeholder.

const INTRODUCTION =
  /\b(?:(?:supported|valid|possible|accepted|acceptable|allowed|available) (?:values?|options)(?: (?:are|is|include|includes))?(?: \(case.insensitive\))?|(?:can|must|may|should) be(?: either| one of)?|(?<=^|\.\s)(?:one of|either)):?\s+(?:[*-] )?/gi;
const WHEN_SET_TO = /\b(?:When|If) set to [`"']+([A-Z][A-Z_]+)[`"']/g;
/** A word in quotes, or a constant without them. */
const QUOTED =
  /(?:[`"']+([A-Za-z][\w.-]*)[`"']+|([A-Z][A-Z\d_]+)\b(?![-/]| [a-z]{4}))(?:,?\s+(?:or|and)\s+|,\s*)?/y;
/** How docs write a field's name, as in "one of `startTime` or `endTime` must be set". */
const CAMEL_CASE = /^[a-z][a-z\d]*[A-Z]/;
/** Lower-case words after these are as likely to be other fields, or parts of a value. */
const LOOSE = /one of|^either/i;

/** "Supported values include `A` and `B`". The list may be partial. */
export function mentionedValues(description: string): string[] {
  for (const { 0: words, index } of description.matchAll(INTRODUCTION)) {
    const values: string[] = [];
    QUOTED.lastIndex = index + words.length;
    for (let match; (match = QUOTED.exec(description)) && (match[1] ?? /values/i.test(words));)
      values.push(match[1] ?? match[2] ?? "");
    const suspect = LOOSE.test(words) ? /^[a-z]/ : CAMEL_CASE;
    if (values.length > 1 && !values.some((value) => suspect.test(value))) return values;
  }
  const cases = [...description.matchAll(WHEN_SET_TO)].map(([, value = ""]) => value);
  return cases.length > 1 ? [...new Set(cases)] : [];
}

const NUMBER = String.raw`[\`"']?(-?\d+(?:,\d{3})*(?:\.\d+)?)[\`"']?`;
const RANGE = new RegExp(
  String.raw`\b(?:between|(?:range|values?)(?: is| are| of)?:?(?: from)?|be from) [[(]?${NUMBER}(?: ?\w+)??(?: and | to | through | ?- ?|, ?)${NUMBER}`,
  "i",
);
const LEAST = new RegExp(
  String.raw`\b(?:minimum(?: [a-z]+){0,3}?(?: is| of|:)?|smallest(?: [a-z]+){1,3} is|be at least|greater than or equal to) ${NUMBER}`,
  "i",
);

/** "Must be between 10 and 60", or "The minimum value is 10GB". */
export function mentionedRange(description: string): { min?: number; max?: number } {
  const text = description.replace(/\s+/g, " ");
  const [min, max] = (RANGE.exec(text) ?? LEAST.exec(text) ?? [])
    .slice(1)
    .map((digits) => Number(digits.replaceAll(",", "")));
  return min !== undefined && max !== undefined && min > max ? {} : { min, max };
}

/** A path with holes, in any of the ways that docs write one: `*`, `{x}`, `{{x}}`, `[X]`, `<x>`. */
const HOLE = String.raw`(?:\*|\$?\{\{?[\w -]+\}\}?|\[[\w-]+\]|<[\w -]+>)`;
const PATTERN = new RegExp(
  String.raw`(?<![\w/.:}\]>*-])(?:[a-z]+:)?(?://)?(?:[A-Za-z][\w.-]*/)*${HOLE}(?:[\w/.:@-]|${HOLE})*`,
  "g",
);
const ANNOUNCES_FORMAT = /\b(?:form|formats?|formatted|pattern|example|e\.g|like|expected)\b/i;

/** Formats that docs name in words. */
const NAMED_FORMATS: [RegExp, string][] = [
  [/\bduration in seconds\b.*\b(?:ending|terminated) (?:with|by)\b/i, "<seconds>s"],
  [/\bHH:MM:SS\b/, "<HH:MM:SS>"],
  [/\bHH:MM\b/, "<HH:MM>"],
  [/\bRFC ?3339\b/i, "<YYYY-MM-DDThh:mm:ssZ>"],
  [/\bYYYY-MM-DD\b/i, "<YYYY-MM-DD>"],
  [/\bCIDR (?:notation|format)\b/i, "<address>/<prefixLength>"],
];

/** A star, or `{project}`, after `projects/` gives `projects/<project>`. */
export function withHoles(pattern: string): string {
  return pattern
    .replace(/(\w+?)(ies|(?<=ss|x)es|s)?\/\*/g, (_, stem: string, ending: string = "") => {
      return `${stem}${ending}/<${stem}${ending === "ies" ? "y" : ""}>`;
    })
    .replace(/\$?[{[]+([\w -]+)[}\]]+/g, "<$1>");
}

/** The path that a description gives as the format, as `projects/<project>/topics/<topic>`. */
export function mentionedPath(description: string): string | undefined {
  const text = description.replace(/\s+/g, " ").replace(/\\(?=[*_[\]<>{}])/g, "");
  for (const { 0: pattern, index } of text.matchAll(PATTERN)) {
    const format = withHoles(pattern.replace(/[.:]$/, ""));
    // The rest are regular expressions, and patterns that a line's end has cut.
    const isPath = /\w\/|\/\//.test(format) && !/\*|><|<\w-\w|\w\/$/.test(format);
    if (isPath && ANNOUNCES_FORMAT.test(text.slice(Math.max(index - 80, 0), index))) return format;
  }
  return undefined;
}

export function namedFormat(description: string): string | undefined {
  const text = description.replace(/\s+/g, " ");
  return NAMED_FORMATS.find(([words]) => words.test(text))?.[1];
}

const wordsOf = ({ description }: Field): string => description?.text.replace(/\s+/g, " ") ?? "";

/** Whether a field's description has a word, such as a value or another field's name. */
export function mentions(field: Field, word: string, match?: "any case"): boolean {
  const escaped = word.replace(/\W/g, "\\$&");
  // A word in lower case is as likely to be English, unless it is quoted.
  const edge = match === undefined && /^[a-z]+$/.test(word) ? "[`\"']" : "";
  return new RegExp(`(?<!\\w)${edge}${escaped}(?!\\w)`, match && "i").test(wordsOf(field));
}

const REQUIRED =
  /^\W*Required\b|\b(?:is|are) required\b|\bmust be (?:specified|set|provided)\b(?! (?:to|as|in)\b)/;

const REQUIRED_IF = /\b(?:required|must be (?:specified|set|provided)) (?:if|when|for|unless)\b/i;

/** Whether the docs call an optional field required, at least in some cases. */
export function saysRequired(field: Field): boolean {
  return REQUIRED.test(wordsOf(field));
}

/** Whether the docs name a case in which a field is required. */
export function saysRequiredIf(field: Field): boolean {
  return REQUIRED_IF.test(wordsOf(field));
}

const GROUP =
  /\b(?:either|one of) (?:the )?((?:[`'"]?\w+[`'"]?(?:,? or |, ))+[`'"]?\w+[`'"]?) (?:must|should|is required)\b/i;

/** The names, in snake case, in "Either `a` or `b` must be set", unless that has a condition other than `block`. */
export function groupInDocs(field: Field, block = "\0"): string[] {
  const sentence = wordsOf(field)
    .split(/\. /)
    .find(
      (one) =>
        GROUP.test(one) && (one.includes(block) || !/\b(?:if|when|unless|for|only)\b/i.test(one)),
    );
  const names = GROUP.exec(sentence ?? "")?.[1]?.match(/\w+/g) ?? [];
  return names.filter((name) => name !== "or").map((name) => snakeWords(name));
}

const RIVALS =
  /\b(?:conflicts with|mutually exclusive (?:with|to)|(?:can ?|should )not be (?:used|set|specified) (?:(?:together |in conjunction )?with|alongside))(?: the)?((?:,?(?: and| or)? [`'"]?\w+[`'"]?(?=[,.;)]| and | or | field|$))+)/gi;

/** The names, in snake case, that follow "Conflicts with" and have no condition after them. */
export function rivalsInDocs(field: Field): string[] {
  const lists = Array.from(wordsOf(field).matchAll(RIVALS), ([, list = ""]) => list);
  return lists.flatMap((list) => list.match(/\w+/g) ?? []).map((name) => snakeWords(name));
}

/** "If it is not provided, the provider project is used." */
export function saysProviderHasIt(field: Field): boolean {
  return /\bnot (?:provided|specified|set|present),? (?:the )?provider\b/i.test(wordsOf(field));
}

/** Whether the docs speak of a default, in words from which no value could be read. */
export function saysHasDefault(field: Field): boolean {
  return /\bdefaults? (?:to|is|value)\b|\bby default\b/i.test(wordsOf(field));
}
