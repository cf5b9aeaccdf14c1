import type { Callee, Program } from "../tree";
import type { Lexicon } from "./Lexicon";

export interface PrintedProgram {
  code: string;
  /**
   * Maps the original program's lines that start a statement or have a key to the printed lines.
   */
  lines: Map<number, number>;
  /** This language's name for each variable that the program uses without declaring it. */
  undeclared: Map<string, string>;
}

/** Writes programs in one language. */
export interface Writer {
  lexicon: Lexicon;
  /** Throws `Untranslatable` for what the language cannot say faithfully. */
  print: (program: Program, usesClasses: boolean) => PrintedProgram;
  /** Whether the Output form of a function takes Outputs within lists, maps and objects. */
  takesNestedOutputs: boolean;
  /** The lines that adopt an existing resource, given its name and its id. */
  importOption: (resource: Callee, name: string, id: string) => string[];
}
