export type Language = "typescript" | "python";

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
  possibleValues?: string[];
  default?: string;
  immutable?: true;
  inputOnly?: true;
  beta?: true;
}

export function proseIn(prose: Prose, language: Language): string {
  return language === "python" ? (prose.python ?? prose.text) : prose.text;
}
