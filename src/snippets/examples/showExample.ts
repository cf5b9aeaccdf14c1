import { passagesOf, type Passage } from "../../model/exampleCode";
import { BASE_LANGUAGE, proseIn, type Language } from "../../model/languages";
import type { Example } from "../../model/prose";
import { translateProgram, type PythonProgram } from "./translateProgram";
import { Untranslatable, type Provider } from "./Translation";

type Translator = (source: string, provider: Provider, classes: boolean) => PythonProgram;

/** From the base language, which itself needs none. */
const TRANSLATORS: Record<Language, Translator | undefined> = {
  typescript: undefined,
  python: translateProgram,
};

export interface ShownPassage extends Passage {
  /** For translated code: its line for each line of the block that it came from. */
  lines?: ReadonlyMap<number, number>;
}

export interface ShownExample {
  title?: string;
  /** Of its code, which is not the one asked for where that could not be had. */
  language: Language;
  passages: ShownPassage[];
  /** Its prose and fenced code. */
  markdown: string;
  /** Its blocks of code, one after another. */
  code: string;
  translated: boolean;
  /** Why it could not be translated, as Markdown: "line 4 is not valid TypeScript". */
  whyNot?: string;
  /** The variables that translated code leaves to its reader. */
  undeclared: string[];
}

function shown({ title }: Example, language: Language, passages: ShownPassage[]): ShownExample {
  return {
    ...{ title, language, passages },
    markdown: passages.map(({ markdown }) => markdown).join("\n\n"),
    code: passages.flatMap(({ code }) => code ?? []).join("\n\n"),
    ...{ translated: false, undeclared: [] },
  };
}

function fenced(code: string, language: Language): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${code}\n${fence}`;
}

/** An example in a language: the source's own code, else a translation, else what there is. */
export function showExample(
  example: Example,
  { language, classes }: { language: Language; classes: boolean },
  provider: Provider,
): ShownExample {
  const { body, languages } = example;
  const own = languages.includes(language) ? language : (languages[0] ?? language);
  const original = shown(example, own, passagesOf(proseIn(body, own), own));
  const translate = TRANSLATORS[language];
  if (own !== BASE_LANGUAGE || !translate || original.code === "") return original;
  const undeclared = new Set<string>();
  try {
    const passages = original.passages.map((passage): ShownPassage => {
      if (passage.code === undefined) return passage;
      const program = translate(passage.code, provider, classes);
      for (const name of program.undeclared.values()) undeclared.add(name);
      const code = program.code.trimEnd();
      return { ...passage, code, markdown: fenced(code, language), lines: program.lines };
    });
    return { ...shown(example, language, passages), translated: true, undeclared: [...undeclared] };
  } catch (error) {
    if (!(error instanceof Untranslatable)) throw error;
    return { ...original, whyNot: error.message };
  }
}
