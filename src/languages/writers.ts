import type { Writer } from "../program/print/printProgram";
import type { LanguageThatCan } from "./abilities";
import { pythonWriter } from "./python/write/pythonWriter";
import { typeScriptWriter } from "./typescript/write/typeScriptWriter";

export const WRITERS: Record<LanguageThatCan<"write">, Writer> = {
  typescript: typeScriptWriter,
  python: pythonWriter,
};
