import { Lexicon } from "../../../program/print/Lexicon";
import { typeScriptNaming } from "../typeScriptNaming";

export const typeScript = new Lexicon({
  reserved: `arguments async await break case catch class const continue debugger default delete
    do else enum eval export exports extends false finally for function if implements import in
    instanceof interface let module new null package private process protected public require
    return static super switch this throw true try typeof undefined var void while with yield
    __dirname __filename __esModule __proto__`.split(/\s+/),
  commentMark: "//",
  null: "undefined",
  flag: typeScriptNaming.flag,
  astralEscape: (hex) => `\\u{${hex}}`,
  identifier: (name) => name.replace(/[^\w$]/g, "_").replace(/^(?=\d|$)/, "_"),
  spell: typeScriptNaming.spell,
});

const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

export function typeScriptKey(name: string): string {
  // Quoted or not, this key would set the object's prototype.
  if (name === "__proto__") return '["__proto__"]';
  return IDENTIFIER.test(name) ? name : typeScript.literal(name);
}

/** `.name`, or `["a-name"]`. */
export function typeScriptLookup(name: string): string {
  return IDENTIFIER.test(name) ? `.${name}` : `[${typeScript.literal(name)}]`;
}
