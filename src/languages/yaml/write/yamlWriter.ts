import type { PrintedProgram, Writer } from "../../../program/print/Writer";
import type { Program } from "../../../program/tree";
import { mapOf, printEntries, textOf, type YamlEntry } from "./yamlDocument";
import { yaml } from "./yamlLexicon";
import { typeNameOf, YamlProgram } from "./YamlProgram";

function sorted({ statements, undeclared = [] }: Program, settingKeys?: Set<string>): YamlProgram {
  const written = new YamlProgram(settingKeys);
  for (const variable of undeclared) written.nameOf(variable);
  for (const statement of statements) written.add(statement);
  return written;
}

/** A whole `Pulumi.yaml`. */
function print(program: Program): PrintedProgram {
  // The first pass finds the settings' keys, which no resource or variable may then take.
  const first = sorted(program);
  const written = first.settingKeys.size > 0 ? sorted(program, first.settingKeys) : first;
  const printed = printEntries([
    { key: "name", value: textOf("example") },
    { key: "runtime", value: textOf("yaml") },
    ...written.sections,
  ]);
  const closing = program.closingComments?.map((text) => yaml.comment(text)) ?? [];
  return {
    code: `${[...printed.map(({ text }) => text), ...closing].join("\n")}\n`,
    lines: new Map(printed.flatMap(({ span }, at) => (span ? [[span.line, at + 1] as const] : []))),
    undeclared: new Map(program.undeclared?.map((one) => [one.name, written.nameOf(one)])),
  };
}

export const yamlWriter: Writer = {
  lexicon: yaml,
  print,
  takesNestedOutputs: true,
  importOption(resource, name, id) {
    const entries: YamlEntry[] = [
      { key: "type", value: textOf(typeNameOf(resource)) },
      { key: "properties", value: mapOf({}), comments: ["Its inputs, as they are now."] },
      { key: "options", value: mapOf({ import: textOf(id) }) },
    ];
    const value = mapOf({ [yaml.dotted(name)]: { kind: "map", entries } });
    return printEntries([{ key: "resources", value }]).map(({ text }) => text);
  },
};
