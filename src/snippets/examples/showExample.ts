import { can } from "../../languages/abilities";
import { NAMING } from "../../languages/naming";
import type { Provider } from "../../languages/typescript/examples/ExampleScope";
import { readExampleProgram } from "../../languages/typescript/examples/readExampleProgram";
import { undeclaredNames } from "../../languages/typescript/examples/undeclaredNames";
import { WRITERS } from "../../languages/writers";
import { BASE_LANGUAGE, type Language } from "../../model/language";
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

/** Throws `Untranslatable` unless the result does what the TypeScript does, or evidently means to. */
export function translateProgram(
  source: string,
  provider: Provider,
  writer: Writer,
  usesClasses: boolean,
): PrintedProgram & { slips: string[] } {
  try {
    const program = readExampleProgram(source, provider);
    return { ...writer.print(program, usesClasses), slips: program.slips ?? [] };
  } catch (error) {
    // Firefox has a class of its own for a full stack.
    const isTooDeep = error instanceof RangeError || (error as Error).name === "InternalError";
    throw isTooDeep ? new Untranslatable("it nests too deeply") : error;
  }
}

/** An example as written, with the names that its TypeScript, and so each translation, lacks. */
function withUndeclared(example: Example, language: Language): ShownExample {
  const written = exampleAsWritten(example, language);
  const sources = exampleAsWritten(example, BASE_LANGUAGE);
  if (sources.language !== BASE_LANGUAGE) return written;
  const missing = sources.passages.flatMap(({ code }) =>
    code === undefined ? [] : [undeclaredNames(code)],
  );
  const passages = written.passages.map((passage) => {
    if (passage.code === undefined) return passage;
    const words = new Set(passage.code.split(/[^\w$]+/));
    const names = (missing.shift() ?? []).map(NAMING[written.language].spell);
    return { ...passage, undeclared: names.filter((name) => words.has(name)) };
  });
  return shown(example, written.language, passages);
}

/** An example in a language: the source's own code, else a translation, else what there is. */
export function showExample(
  example: Example,
  { language, classes }: { language: Language; classes: boolean },
  provider: Provider,
): ShownExample {
  const original = exampleAsWritten(example, language);
  if (!needsTranslation(example, language) || !can(language, "write") || original.code === "")
    return withUndeclared(example, language);
  const blocks = original.passages.filter(({ code }) => code !== undefined);
  let done = 0;
  try {
    const passages = original.passages.map((passage): ShownPassage => {
      if (passage.code === undefined) return passage;
      const program = translateProgram(passage.code, provider, WRITERS[language], classes);
      done++;
      const code = program.code.trimEnd();
      const { lines, slips } = program;
      const undeclared = [...program.undeclared.values()];
      return { ...passage, code, markdown: codeBlock(code, language), lines, slips, undeclared };
    });
    return { ...shown(example, language, passages), translated: true };
  } catch (error) {
    if (!(error instanceof Untranslatable)) throw error;
    const where = blocks.length > 1 ? `in block ${done + 1}, ` : "";
    return { ...withUndeclared(example, language), whyNot: where + error.message };
  }
}
