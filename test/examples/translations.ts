import { pythonWriter } from "../../src/languages/python/write/pythonWriter";
import { passagesOf } from "../../src/model/exampleCode";
import { typeTable } from "../../src/model/types";
import { Untranslatable } from "../../src/program/tree";
import { translateProgram } from "../../src/snippets/examples/showExample";

export const providerOf = (pkg) => ({
  info: pkg,
  members: new Map(pkg.members.map((member) => [member.id, member])),
  types: typeTable(pkg.types),
});

/** Each distinct program of a package's examples, in an order that the seed alone decides. */
export function shuffledPrograms(pkg, seed) {
  const programs = new Map();
  for (const { id, examples = [] } of pkg.members) {
    examples.forEach(({ body }, at) => {
      for (const { code } of passagesOf(body.text, "typescript"))
        if (code) programs.set(code, { name: `${id} #${at}`, source: code });
    });
  }
  const random = () => (seed = (seed * 48271) % 2147483647);
  return [...programs.values()]
    .map((program) => ({ program, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ program }) => program);
}

/** Those that translate, each with its Python as `dicts` and as `classes`. */
export function withTranslations(programs, provider) {
  return programs.flatMap((program) => {
    try {
      const [dicts, classes] = [false, true].map((asClasses) =>
        translateProgram(program.source, provider, pythonWriter, asClasses),
      );
      return { ...program, dicts, classes };
    } catch (error) {
      if (error instanceof Untranslatable) return [];
      throw error;
    }
  });
}
