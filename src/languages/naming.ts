import type { NumberKind } from "../model/changes/statements";
import type { Language } from "../model/language";
import type { Member } from "../model/member";
import type { PackageInfo, Sdks } from "../model/package";
import type { EnumValue, Primitive, Side } from "../model/types";
import { pythonNaming } from "./python/pythonNaming";
import { typeScriptNaming } from "./typescript/typeScriptNaming";
import { yamlNaming } from "./yaml/yamlNaming";

/** Where a nested type is used, which decides the name of its class or interface. */
export interface TypePosition {
  side: Side;
  sdk: Sdks;
  /** Whether the type is reached from a function, whose types are named by other rules. */
  inFunction?: boolean;
}

/** How one language spells a provider. `names.ts` and `typeText.ts` are the way in. */
export interface Naming {
  title: string;
  shortTitle: string;
  extension: string;
  /** The language's key in a schema's `language` section and in the spans of its docs. */
  schemaKey: string;
  packageName: (info: Pick<PackageInfo, "name" | "sdk">) => string;
  installCommand: (info: PackageInfo) => string;
  /** Respells the name of a field. */
  spell: (name: string) => string;
  /** A module's name, where the source gives no other. */
  module: (module: string) => string;
  /** A function's or method's name, from TypeScript's and its token's. */
  functionName: (name: string, inToken: string) => string;
  /** The ending of the name of a function's Output form. */
  outputSuffix: string;
  enumMember: (value: EnumValue) => string | undefined;
  argsClass: (member: Member) => string | undefined;
  objectClass: (name: string, position: TypePosition) => string;
  /** Whether programs name those classes, and so break when one is renamed. */
  namesClasses: boolean;
  /** `anyNumber` is for a source that does not tell integers from other numbers. */
  typeWords: Record<Primitive | "anyNumber" | "any", string>;
  /** Respells a type that a change names, `array<string>`, where those words are foreign to the language. */
  spellType?: (described: string, numberIs: NumberKind | undefined) => string;
  flag: (isOn: boolean) => string;
  arrayOf: (items: string) => string;
  mapOf: (items: string) => string;
}

export const NAMING: Record<Language, Naming> = {
  typescript: typeScriptNaming,
  python: pythonNaming,
  yaml: yamlNaming,
};
