import { BASE_LANGUAGE, byLanguage, type ByLanguage, type Language } from "./language";
import { withoutMarkup } from "./words/markup";
import { foldName } from "./words/nameForms";

/** Cleaned Markdown. It is still untrusted: sanitise it wherever it is rendered. */
export interface Prose {
  /** The text with TypeScript's names and code. */
  text: string;
  /** The text with another language's names or code, where the source has it and it differs. */
  textIn?: ByLanguage<string>;
}

export function proseIn({ text, textIn }: Prose, language: Language): string {
  return textIn?.[language] ?? text;
}

/** Changes the text of every language. */
export function mapProse({ text, textIn }: Prose, change: (text: string) => string): Prose {
  if (!textIn) return { text: change(text) };
  const changed = byLanguage((language) => {
    const own = textIn[language];
    return own === undefined ? undefined : change(own);
  });
  return { text: change(text), textIn: changed };
}

/** One titled part of a member's "Example Usage". */
export interface Example {
  title?: string;
  /** Prose and fenced code; each language's text holds that language's fences alone. */
  body: Prose;
  /** The languages in which the source has this example's code. */
  languages: Language[];
}

/** Facts that a description states in words. Always shown as coming from the docs. */
export interface DocFacts {
  /** The opening words that mark the field as output-only, such as `(Output)`. */
  outputOnly?: string;
  /**
   * The words that say a change replaces the resource, such as `forces a new resource`. Weaker
   * evidence than the provider's rules or the schema, and its absence proves nothing.
   */
  replaces?: string;
  possibleValues?: string[];
  /** Listed values in camelCase, which the Terraform bridge may have respelled. Never to be used. */
  doubtfulValues?: string[];
  default?: string;
  /** The sentence that says what to use instead of a field that is going away. */
  successor?: string;
  immutable?: true;
  inputOnly?: true;
  beta?: true;
}

/** A member's examples as one text, which in each language has the examples written in it. */
export function joinExamples(examples: readonly Example[] = []): Prose | undefined {
  const joinedIn = (language: Language): string =>
    examples
      .filter(({ languages }) => languages.includes(language))
      .map(({ title, body }) => (title ? `${title}\n\n` : "") + proseIn(body, language))
      .join("\n\n");
  const text = joinedIn(BASE_LANGUAGE);
  const textIn = byLanguage(
    (language) => (language !== BASE_LANGUAGE && joinedIn(language)) || undefined,
  );
  if (textIn) return { text, textIn };
  return text === "" ? undefined : { text };
}

const MAX_LENGTH = 240;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs))[.!?](?=\s|$)/;
const BLOCK_END = /\n[ \t]*(?:\n|(?=[*-] ))/;
const CALLOUT = /^\s*(?:>|~>|->|!>|#|```)/;

/**
 * One line about a member. Members that share a page of docs, as IAM's policy, binding and member
 * do, each have an item in a list there, which says more than the page's opening.
 */
export function memberSummary(name: string, description: string): string {
  const items = description.matchAll(/^[*-] `(?:\w+\.)*(\w+)`: (.+)/gm);
  const own = [...items].find((item) => foldName(item[1] ?? "") === foldName(name))?.[2];
  if (own === undefined) return firstSentence(description);
  // The first sentence may be the one word "Authoritative."
  const first = firstSentence(own);
  return own.startsWith(first)
    ? `${first} ${firstSentence(own.slice(first.length))}`.trim()
    : first;
}

/** The start of a Markdown description as one line of plain text. Warning boxes are passed over. */
export function firstSentence(markdown: string): string {
  const paragraphs = markdown.split(BLOCK_END, 8);
  const paragraph =
    paragraphs.find((text) => text.trim() && !CALLOUT.test(text)) ?? paragraphs[0] ?? "";
  const plain = withoutMarkup(paragraph.slice(0, MAX_LENGTH * 4).replace(/^\s*[>#]+/gm, ""))
    .replace(/\s+/g, " ")
    .trim();
  const end = plain.search(SENTENCE_END);
  const sentence = end < 0 ? plain : plain.slice(0, end + 1);
  return sentence.length > MAX_LENGTH ? `${sentence.slice(0, MAX_LENGTH - 1)}…` : sentence;
}
