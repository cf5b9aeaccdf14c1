import { type Editor, editorFor } from "../program/edits";
import type { LanguageThatCan } from "./abilities";
import { python } from "./python/write/pythonLexicon";
import { typeScript } from "./typescript/write/typeScriptLexicon";

export const EDITORS: Record<LanguageThatCan<"edit">, Editor> = {
  // In `{ size }` the name is a key and a variable, and only the key is renamed.
  typescript: editorFor(typeScript, (from, to, { before, after }) =>
    before.trimEnd().endsWith(".") || /^\s*[:(]/.test(after) ? undefined : `${to}: ${from}`,
  ),
  python: editorFor(python),
};
