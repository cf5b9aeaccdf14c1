import type { Warning } from "../../model/package";
import type { Primitive } from "../../model/types";
import { memoisedCleaner, type cleanDescription } from "../prose/cleanDescription";
import { parseFile, type ParsedFile } from "./parseFile";

export type SdkFiles = ReadonlyMap<string, Uint8Array>;

/** What the parts of the reader share while one package is read. */
export interface SdkContext {
  files: SdkFiles;
  warnings: Warning[];
  warn: (where: string, message: string) => void;
  parse: (path: string) => ParsedFile | undefined;
  describe: typeof cleanDescription;
  /** From `namespace.Interface` in `types/input` to the id of the type that it declares. */
  inputIds: Map<string, string>;
  /** Hand-written names for primitive types, by module and name. */
  primitiveAliases: Map<string, Primitive>;
}

export function createSdkContext(files: SdkFiles): SdkContext {
  const warnings: Warning[] = [];
  const given = new Set<string>();
  function warn(where: string, message: string): void {
    if (!given.has(where + message)) warnings.push({ where, message });
    given.add(where + message);
  }
  return {
    files,
    warnings,
    warn,
    inputIds: new Map(),
    primitiveAliases: new Map(),
    parse(path) {
      const bytes = files.get(path);
      const file = bytes && parseFile(path, bytes);
      if (file?.error) warn(path, `Has a syntax error, so parts may be missing: ${file.error}`);
      return file;
    },
    describe: memoisedCleaner(),
  };
}
