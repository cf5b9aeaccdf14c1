import { pythonIdentifier } from "../../languages/python/pythonName";
import type { Language } from "../../model/language";

/** The words and marks of one language's code. */
interface Syntax {
  /** Keywords, and the built-in names that a program or its reader would miss. */
  reserved: string[];
  commentMark: string;
  true: string;
  false: string;
  /** Escapes a character beyond the basic plane, given in hex. */
  astralEscape: (hex: string) => string;
  /** Makes a name legal, keeping its case. */
  identifier: (name: string) => string;
  pulumiModule: string;
  /** `spellings` has the module as a string literal, and as a dotted path of identifiers. */
  importLine: (spellings: { quoted: string; dotted: string }, alias: string) => string;
  /** Whether the Output form of a function takes Outputs within lists, maps and objects. */
  takesNestedOutputs: boolean;
}

export const SYNTAX: Record<Language, Syntax> = {
  typescript: {
    reserved: `arguments async await break case catch class const continue debugger default delete
      do else enum eval export exports extends false finally for function if implements import in
      instanceof interface let module new null package private process protected public require
      return static super switch this throw true try typeof undefined var void while with yield
      __dirname __filename __esModule __proto__`.split(/\s+/),
    commentMark: "//",
    true: "true",
    false: "false",
    astralEscape: (hex) => `\\u{${hex}}`,
    identifier: (name) => name.replace(/[^\w$]/g, "_").replace(/^(?=\d|$)/, "_"),
    pulumiModule: "@pulumi/pulumi",
    importLine: ({ quoted }, alias) => `import * as ${alias} from ${quoted};`,
    takesNestedOutputs: true,
  },
  python: {
    reserved: `all any bool bytes dict dir file filter float format getattr hash id input int
      isinstance len list map max min next object open property range set str sum tuple type zip
      __debug__`.split(/\s+/),
    commentMark: "#",
    true: "True",
    false: "False",
    astralEscape: (hex) => `\\U${hex.padStart(8, "0")}`,
    identifier: (name) => pythonIdentifier(name) || "_",
    pulumiModule: "pulumi",
    importLine: ({ dotted }, alias) => `import ${dotted}${dotted === alias ? "" : ` as ${alias}`}`,
    takesNestedOutputs: false,
  },
};
