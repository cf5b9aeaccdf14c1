import type { Editor } from "../program/edits";
import type { LanguageThatCan } from "./abilities";
import { bracketEditor } from "./bracketEditor";
import { python } from "./python/write/pythonLexicon";
import { typeScript } from "./typescript/write/typeScriptLexicon";
import { yamlEditor } from "./yaml/yamlEditor";

const quoted = (mark: string): string => String.raw`${mark}(?:\\[^]|(?!${mark})[^\\])*${mark}`;

export const EDITORS: Record<LanguageThatCan<"edit">, Editor> = {
  typescript: bracketEditor({
    lexicon: typeScript,
    comment: String.raw`//.*|/\*[^]*?\*/`,
    string: ['"', "'", "`"].map(quoted).join("|"),
    inImport: /\b(?:import|export)\s*(?:type\s*)?(?:[\w$]+\s*,\s*)?\{[^{}]*$/,
    // In `{ size }` the name is a key and a variable, and only the key is renamed.
    inShorthand: /[{,](?:\s|\/\/.*\n|\/\*[^]*?\*\/)*$/,
  }),
  python: bracketEditor({
    lexicon: python,
    comment: "#.*",
    string: ['"""', "'''", '"', "'"].map(quoted).join("|"),
    inImport: /\bimport\b[ \t]*(?:\((?:[^()#]|#.*\n)*|(?:[\w ,]|\\\r?\n)*)$/,
  }),
  yaml: yamlEditor,
};

export function editorOfFile(file: string): Editor | undefined {
  if (/\.[cm]?[jt]sx?$/.test(file)) return EDITORS.typescript;
  if (/\.ya?ml$/.test(file)) return EDITORS.yaml;
  return file.endsWith(".py") ? EDITORS.python : undefined;
}
