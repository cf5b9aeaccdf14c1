import { typeScriptReader } from "../../languages/typescript/read/typeScriptReader";
import { readProgram } from "../../program/evaluate/readProgram";
import type { ProgramReading } from "../../program/reading";

/** Reads a program of one file, in which every `@pulumi/` package but Pulumi's own is a provider. */
export function readTypeScript(code: string): ProgramReading {
  const isProvider = (name: string): boolean => /^@pulumi\/(?!pulumi$)/.test(name);
  return readProgram({ files: ["index.ts"], read: () => code, isProvider }, typeScriptReader);
}
