import { upperFirst } from "../../model/words/text";
import type { Naming } from "../naming";

export const typeScriptNaming: Naming = {
  title: "TypeScript",
  shortTitle: "TS",
  extension: "ts",
  schemaKey: "nodejs",
  packageName: ({ sdk }) => sdk.typescript.packageName,
  installCommand: ({ sdk, version }) => `npm install ${sdk.typescript.packageName}@${version}`,
  spell: (name) => name,
  module: (module) => module,
  functionName: (name) => name,
  outputSuffix: "Output",
  enumMember: ({ name }) => name,
  argsClass: ({ kind, name, inputs, positional }) =>
    positional || (kind !== "resource" && inputs.length === 0)
      ? undefined
      : `${upperFirst(name)}Args`,
  objectClass: (name, { side, sdk, inFunction }) =>
    side === "input" && !inFunction && !sdk.typescript.hasLegacyNames ? `${name}Args` : name,
  namesClasses: false,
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
};
