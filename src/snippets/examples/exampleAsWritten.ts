import { passagesOf, type Passage } from "../../model/exampleCode";
import { BASE_LANGUAGE, type Language } from "../../model/language";
import { proseIn, type Example } from "../../model/prose";
import { quoteList } from "../../model/words/quote";

export interface ShownPassage extends Passage {
  /** For translated code: its line for each line of the block that it came from. */
  lines?: ReadonlyMap<number, number>;
  /** The names that its code uses and never defines. */
  undeclared?: string[];
  /** For translated code: the mistakes in the original that were read as evidently meant. */
  slips?: string[];
}

export interface ShownExample {
  title?: string;
  /** The language of the code, which may differ from the one asked for if translation failed. */
  language: Language;
  passages: ShownPassage[];
  /** Its prose and fenced code. */
  markdown: string;
  /** Its blocks of code, one after another. */
  code: string;
  translated: boolean;
  /** Why the example could not be translated, as Markdown: "line 4 is not valid TypeScript". */
  whyNot?: string;
  /** The undeclared names of all the passages. */
  undeclared: string[];
}

export function shown(
  { title }: Example,
  language: Language,
  passages: ShownPassage[],
): ShownExample {
  return {
    ...{ title, language, passages },
    markdown: passages.map(({ markdown }) => markdown).join("\n\n"),
    code: passages.flatMap(({ code }) => code ?? []).join("\n\n"),
    translated: false,
    undeclared: [...new Set(passages.flatMap(({ undeclared = [] }) => undeclared))],
  };
}

/** An example in the given language if the source has that, and else in one that it has. */
export function exampleAsWritten(example: Example, language: Language): ShownExample {
  const { body, languages } = example;
  const own = languages.includes(language) ? language : (languages[0] ?? language);
  return shown(example, own, passagesOf(proseIn(body, own), own));
}

export function needsTranslation({ languages }: Example, language: Language): boolean {
  return !languages.includes(language) && languages.includes(BASE_LANGUAGE);
}

/** Warnings for a reader of an example's code, as Markdown sentences. */
export function remarksOn({ undeclared, passages }: ShownExample): string[] {
  const slips = [...new Set(passages.flatMap((passage) => passage.slips ?? []))];
  return [
    ...(undeclared.length > 0 ? [`It leaves ${quoteList(undeclared)} for you to declare.`] : []),
    ...(slips.length > 0
      ? [`The translation mends the original, which ${new Intl.ListFormat("en").format(slips)}.`]
      : []),
  ];
}
