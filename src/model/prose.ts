import type { Language } from "../languages/naming";
import { withoutMarkup } from "./words/markup";

/** Cleaned Markdown. It is still untrusted: sanitise it wherever it is rendered. */
export interface Prose {
  /** With TypeScript's names and code. */
  text: string;
  /** Present only where the source has Python names or code, and they differ. */
  python?: string;
}

/** One titled part of a member's "Example Usage". */
export interface Example {
  title?: string;
  /** Prose and fenced code; each language's text holds that language's fences alone. */
  body: Prose;
  /** The languages in which the source has this example's code. */
  languages: Language[];
}

/** What a description states in words. Always shown as coming from the docs. */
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

/** A member's examples as one text. `text` takes those with TypeScript, as an SDK has no others. */
export function joinExamples(examples: readonly Example[] = []): Prose | undefined {
  const titled = (example: Example, body: string): string =>
    example.title ? `${example.title}\n\n${body}` : body;
  const text = examples
    .filter(({ languages }) => languages.includes("typescript"))
    .map((example) => titled(example, example.body.text))
    .join("\n\n");
  const python = examples
    .filter(({ languages }) => languages.includes("python"))
    .map((example) => titled(example, example.body.python ?? example.body.text))
    .join("\n\n");
  if (python !== "") return { text, python };
  return text === "" ? undefined : { text };
}

const MAX_LENGTH = 240;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs))[.!?](?=\s|$)/;
const BLOCK_END = /\n[ \t]*(?:\n|(?=[*-] ))/;
const CALLOUT = /^\s*(?:>|~>|->|!>|#|```)/;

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
