import type { ProgramReading } from "../../model/programs/program";
import { readProgram } from "./readProgram";
import { typeScriptDialect } from "./typescript/typeScriptDialect";

/** Reads a program of one file, in which every `@pulumi/` package but Pulumi's own is a provider. */
export function readTypeScript(code: string): ProgramReading {
  const isProvider = (name: string): boolean => /^@pulumi\/(?!pulumi$)/.test(name);
  return readProgram({ files: ["index.ts"], read: () => code, isProvider }, typeScriptDialect);
}
