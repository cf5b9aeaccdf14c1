import type { Naming } from "../naming";

/** Pulumi YAML has no SDK. It names fields as the schema does, and members by their tokens. */
export const yamlNaming: Naming = {
  title: "YAML",
  shortTitle: "YAML",
  extension: "yaml",
  schemaKey: "yaml",
  packageName: ({ name }) => name,
  installCommand: ({ name, version }) => `pulumi plugin install resource ${name} ${version}`,
  spell: (name) => name,
  module: (module) => module,
  functionName: (name) => name,
  outputSuffix: "",
  enumMember: () => undefined,
  argsClass: () => undefined,
  objectClass: (name) => name,
  namesClasses: false,
  typeWords: {
    string: "string",
    boolean: "boolean",
    integer: "integer",
    number: "number",
    anyNumber: "number",
    any: "any",
  },
  flag: String,
  arrayOf: (items) => `List<${items}>`,
  mapOf: (items) => `Map<${items}>`,
};
