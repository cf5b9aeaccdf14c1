import { moduleSegments } from "../../model/ids";
import type { Naming } from "../naming";
import { pythonIdentifier, pythonName } from "./pythonName";

const TYPE_PARTS = new Map([
  ["array<", "Sequence["],
  ["map<", "Mapping[str, "],
  ["enum<", "Enum["],
  [">", "]"],
  ["|", " | "],
  ["object", "dict"],
]);

export const pythonNaming: Naming = {
  title: "Python",
  shortTitle: "Py",
  extension: "py",
  schemaKey: "python",
  packageName: ({ sdk }) => sdk.python.packageName,
  installCommand: ({ sdk, version }) => `pip install ${sdk.python.packageName}==${version}`,
  spell: pythonName,
  module: (module) => moduleSegments(module).map(pythonIdentifier).join("."),
  functionName: (_, inToken) => pythonName(inToken),
  outputSuffix: "_output",
  enumMember: ({ nameIn }) => nameIn?.python,
  // A function takes keywords, and has no class.
  argsClass: ({ kind, name, isArgsNameTaken }) =>
    kind === "resource" ? name + (isArgsNameTaken ? "InitArgs" : "Args") : undefined,
  objectClass(name, { side, sdk, inFunction }) {
    const { hasLegacyNames } = sdk.python;
    if (side === "output") return inFunction && hasLegacyNames ? `${name}Result` : name;
    return inFunction && !hasLegacyNames ? name : `${name}Args`;
  },
  namesClasses: true,
  typeWords: {
    string: "str",
    boolean: "bool",
    integer: "int",
    number: "float",
    anyNumber: "int | float",
    any: "Any",
  },
  spellType(described, numberIs) {
    const { typeWords } = pythonNaming;
    const words = new Map(
      Object.entries({ ...typeWords, number: typeWords[numberIs ?? "anyNumber"] }),
    );
    return described.replace(
      /[^<>|]+<?|[>|]/g,
      (part) => TYPE_PARTS.get(part) ?? words.get(part) ?? part,
    );
  },
  flag: (isOn) => (isOn ? "True" : "False"),
  arrayOf: (items) => `Sequence[${items}]`,
  mapOf: (items) => `Mapping[str, ${items}]`,
};
