import type { Language } from "../../model/language";
import type { Example } from "../../model/prose";
import { codeBlock } from "../../model/words/fences";
import {
  exampleAsWritten,
  needsTranslation,
  shown,
  type ShownExample,
  type ShownPassage,
} from "./exampleAsWritten";
import { translateProgram, type PythonProgram } from "./translateProgram";
import { Untranslatable, type Provider } from "./Translation";

type Translator = (source: string, provider: Provider, classes: boolean) => PythonProgram;

/** From the base language, which itself needs none. */
const TRANSLATORS: Record<Language, Translator | undefined> = {
  typescript: undefined,
  python: translateProgram,
};

/** An example in a language: the source's own code, else a translation, else what there is. */
export function showExample(
  example: Example,
  { language, classes }: { language: Language; classes: boolean },
  provider: Provider,
): ShownExample {
  const original = exampleAsWritten(example, language);
  const translate = TRANSLATORS[language];
  if (!needsTranslation(example, language) || !translate || original.code === "") return original;
  const undeclared = new Set<string>();
  const blocks = original.passages.filter(({ code }) => code !== undefined);
  let done = 0;
  try {
    const passages = original.passages.map((passage): ShownPassage => {
      if (passage.code === undefined) return passage;
      const program = translate(passage.code, provider, classes);
      done++;
      for (const name of program.undeclared.values()) undeclared.add(name);
      const code = program.code.trimEnd();
      return { ...passage, code, markdown: codeBlock(code, language), lines: program.lines };
    });
    return { ...shown(example, language, passages), translated: true, undeclared: [...undeclared] };
  } catch (error) {
    if (!(error instanceof Untranslatable)) throw error;
    const where = blocks.length > 1 ? `in block ${done + 1}, ` : "";
    return { ...original, whyNot: where + error.message };
  }
}
