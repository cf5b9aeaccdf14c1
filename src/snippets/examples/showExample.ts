import { can } from "../../languages/abilities";
import type { Provider } from "../../languages/typescript/examples/ExampleScope";
import { readExampleProgram } from "../../languages/typescript/examples/readExampleProgram";
import { WRITERS } from "../../languages/writers";
import type { Language } from "../../model/language";
import type { Example } from "../../model/prose";
import { codeBlock } from "../../model/words/fences";
import type { PrintedProgram, Writer } from "../../program/print/Writer";
import { Untranslatable } from "../../program/tree";
import {
  exampleAsWritten,
  needsTranslation,
  shown,
  type ShownExample,
  type ShownPassage,
} from "./exampleAsWritten";

/** Throws `Untranslatable` unless the result does what the TypeScript does. */
export function translateProgram(
  source: string,
  provider: Provider,
  writer: Writer,
  usesClasses: boolean,
): PrintedProgram {
  try {
    return writer.print(readExampleProgram(source, provider), usesClasses);
  } catch (error) {
    // Firefox has a class of its own for a full stack.
    const isTooDeep = error instanceof RangeError || (error as Error).name === "InternalError";
    throw isTooDeep ? new Untranslatable("it nests too deeply") : error;
  }
}

/** An example in a language: the source's own code, else a translation, else what there is. */
export function showExample(
  example: Example,
  { language, classes }: { language: Language; classes: boolean },
  provider: Provider,
): ShownExample {
  const original = exampleAsWritten(example, language);
  if (!needsTranslation(example, language) || !can(language, "write") || original.code === "")
    return original;
  const undeclared = new Set<string>();
  const blocks = original.passages.filter(({ code }) => code !== undefined);
  let done = 0;
  try {
    const passages = original.passages.map((passage): ShownPassage => {
      if (passage.code === undefined) return passage;
      const program = translateProgram(passage.code, provider, WRITERS[language], classes);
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
