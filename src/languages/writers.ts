import type { Writer } from "../program/print/Writer";
import type { LanguageThatCan } from "./abilities";
import { pythonWriter } from "./python/write/pythonWriter";
import { typeScriptWriter } from "./typescript/write/typeScriptWriter";
import { yamlWriter } from "./yaml/write/yamlWriter";

export const WRITERS: Record<LanguageThatCan<"write">, Writer> = {
  typescript: typeScriptWriter,
  python: pythonWriter,
  yaml: yamlWriter,
};
