import type { Member } from "../model/member";
import type { PackageInfo, SdkNaming } from "../model/package";
import type { Prose } from "../model/prose";
import type { EnumValue, Field, Primitive, Side } from "../model/types";
import { upperFirst } from "../model/words/text";
import { pythonName } from "./python/pythonName";

export type Language = "typescript" | "python";

/** What decides the name of a nested type's class or interface. */
export interface Naming {
  language: Language;
  side: Side;
  sdk: SdkNaming;
  /** Whether the type is reached from a function, whose types are named by other rules. */
  inFunction?: boolean;
}

/** How one language's SDK spells a provider. `names.ts` and `typeText.ts` are the way in. */
interface LanguageTraits {
  title: string;
  shortTitle: string;
  extension: string;
  /** Its key in a schema's `language` section and in the spans of its docs. */
  schemaKey: string;
  packageName: (sdk: SdkNaming) => string;
  installCommand: (info: PackageInfo) => string;
  /** Respells the name of a field. */
  spell: (name: string) => string;
  /** A function's or method's name, from TypeScript's and its token's. */
  functionName: (name: string, inToken: string) => string;
  enumMember: (value: EnumValue) => string | undefined;
  argsClass: (member: Member) => string | undefined;
  objectClass: (name: string, naming: Naming) => string;
  isRequired: (field: Pick<Field, "required" | "requiredInPython">) => boolean;
  prose: (prose: Prose) => string;
  /** `anyNumber` is for a source that does not tell integers from other numbers. */
  typeWords: Record<Primitive | "anyNumber" | "any", string>;
  flag: (isOn: boolean) => string;
  arrayOf: (items: string) => string;
  mapOf: (items: string) => string;
}

export const LANGUAGES: Record<Language, LanguageTraits> = {
  typescript: {
    title: "TypeScript",
    shortTitle: "TS",
    extension: "ts",
    schemaKey: "nodejs",
    packageName: ({ npmName }) => npmName,
    installCommand: ({ sdk, version }) => `npm install ${sdk.npmName}@${version}`,
    spell: (name) => name,
    functionName: (name) => name,
    enumMember: ({ name }) => name,
    argsClass: ({ kind, name, inputs, positional }) =>
      positional || (kind !== "resource" && inputs.length === 0)
        ? undefined
        : `${upperFirst(name)}Args`,
    objectClass: (name, { side, sdk, inFunction }) =>
      side === "input" && !inFunction && !sdk.legacyTypeScript ? `${name}Args` : name,
    isRequired: ({ required }) => required ?? false,
    prose: ({ text }) => text,
    typeWords: {
      string: "string",
      boolean: "boolean",
      integer: "number",
      number: "number",
      anyNumber: "number",
      any: "any",
    },
    flag: String,
    arrayOf: (items) => (items.includes(" | ") ? `(${items})[]` : `${items}[]`),
    mapOf: (items) => `Record<string, ${items}>`,
  },
  python: {
    title: "Python",
    shortTitle: "Py",
    extension: "py",
    schemaKey: "python",
    packageName: (sdk) => sdk.pythonName,
    installCommand: ({ sdk, version }) => `pip install ${sdk.pythonName}==${version}`,
    spell: pythonName,
    functionName: (_, inToken) => pythonName(inToken),
    enumMember: (value) => value.pythonName,
    // A function takes keywords, and has no class.
    argsClass: ({ kind, name, initArgs }) =>
      kind === "resource" ? name + (initArgs ? "InitArgs" : "Args") : undefined,
    objectClass(name, { side, sdk, inFunction }) {
      if (side === "output") return inFunction && sdk.legacyPython ? `${name}Result` : name;
      return inFunction && !sdk.legacyPython ? name : `${name}Args`;
    },
    isRequired: ({ required, requiredInPython }) => requiredInPython ?? required ?? false,
    prose: ({ text, python }) => python ?? text,
    typeWords: {
      string: "str",
      boolean: "bool",
      integer: "int",
      number: "float",
      anyNumber: "int | float",
      any: "Any",
    },
    flag: (isOn) => (isOn ? "True" : "False"),
    arrayOf: (items) => `Sequence[${items}]`,
    mapOf: (items) => `Mapping[str, ${items}]`,
  },
};

export const ALL_LANGUAGES = Object.keys(LANGUAGES) as [Language, ...Language[]];

/** Its names are the schema's, and its examples are in every source. */
export const BASE_LANGUAGE: Language = "typescript";

export function isRequiredIn(language: Language, field: Field): boolean {
  return LANGUAGES[language].isRequired(field);
}

export function proseIn(prose: Prose, language: Language): string {
  return LANGUAGES[language].prose(prose);
}
