import type { DocFacts, Prose } from "../../model/prose";
import type { Warning } from "../../model/package";
import { cleanDescription } from "../docs/cleanDescription";
import { parseFile, type ParsedFile } from "./parseFile";

export type SdkFiles = ReadonlyMap<string, Uint8Array>;

/** What the parts of the reader share while one package is read. */
export interface SdkContext {
  files: SdkFiles;
  warnings: Warning[];
  warn: (where: string, message: string) => void;
  parse: (path: string) => ParsedFile | undefined;
  describe: (raw: string) => { description?: Prose; facts?: DocFacts };
  /** From `namespace.Interface` in `types/input` to the id of the type that it declares. */
  inputIds: Map<string, string>;
}

export function createSdkContext(files: SdkFiles): SdkContext {
  const warnings: Warning[] = [];
  const warn = (where: string, message: string): void => void warnings.push({ where, message });
  // Most descriptions stand several times: as an input, as an output and in a function's result.
  const cleaned = new Map<string, ReturnType<SdkContext["describe"]>>();
  return {
    files,
    warnings,
    warn,
    inputIds: new Map(),
    parse(path) {
      const bytes = files.get(path);
      const file = bytes && parseFile(path, bytes);
      if (file?.error) warn(path, `Has a syntax error, so parts may be missing: ${file.error}`);
      return file;
    },
    describe(raw) {
      const result = cleaned.get(raw) ?? cleanDescription(raw);
      cleaned.set(raw, result);
      return result;
    },
  };
}
