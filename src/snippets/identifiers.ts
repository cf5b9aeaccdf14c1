import type { Language } from "../model/prose";
import { pythonIdentifier } from "../model/pythonName";
import { quote } from "./quote";

const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

/** Makes a name legal, keeping its case. Names come from schemas, so any text may arrive. */
export function identifier(name: string, language: Language): string {
  if (language === "python") return pythonIdentifier(name) || "_";
  return name.replace(/[^\w$]/g, "_").replace(/^(?=\d|$)/, "_");
}

export function typeScriptKey(name: string): string {
  // Quoted or not, this key would set the object's prototype.
  if (name === "__proto__") return '["__proto__"]';
  return IDENTIFIER.test(name) ? name : quote(name, "typescript");
}

/** `.name`, or `["a-name"]`. */
export function typeScriptLookup(name: string): string {
  return IDENTIFIER.test(name) ? `.${name}` : `[${quote(name, "typescript")}]`;
}

export function moduleSegments(module: string): string[] {
  return module === "" ? [] : module.split(".");
}
