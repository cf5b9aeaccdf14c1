import { posix } from "node:path";
import { qualify } from "../../model/ids";
import { getOrMake } from "../../model/plainData";
import type {
  EnumType,
  EnumValue,
  NamedType,
  ObjectType,
  Primitive,
  TypeTable,
} from "../../model/types";
import { cleanText } from "../prose/cleanDescription";
import { type FileScope, idOfParts, moduleOfFolder, openFile } from "./fileScope";
import { applyValueFacts, readFields } from "./readFields";
import { readDoc, type SdkContext } from "./sdkContext";
import { INPUT_TYPES, OUTPUT_TYPES } from "./sliceTypes";
import type { InterfaceSyntax, PropertySyntax, RawDoc, TypeSyntax } from "./syntax/sdkSyntax";

const ENUM_FOLDER = "types/enums";

type TypesById = Map<string, NamedType>;

export function interfacesByName({ declarations }: FileScope): Map<string, InterfaceSyntax> {
  return new Map(declarations.interfaces.map((declared) => [declared.parts.join("."), declared]));
}

function objectTypeFor(
  parts: string[],
  doc: RawDoc,
  context: SdkContext,
  all: TypesById,
): ObjectType {
  return getOrMake(all, idOfParts(parts), (id): ObjectType => {
    const namespace = parts.slice(0, -1).join(".");
    const module = namespace.toLowerCase();
    const description = cleanText(readDoc(doc).text);
    const type: ObjectType = { kind: "object", id, module, name: parts.at(-1) ?? "", description };
    if (namespace !== module) type.moduleIn = { typescript: namespace };
    return type;
  }) as ObjectType;
}

function takesOutputs({ properties }: InterfaceSyntax): boolean {
  const holdsInput = (type: TypeSyntax): boolean =>
    type.kind === "wrapped" ||
    ("items" in type && holdsInput(type.items)) ||
    ("options" in type && type.options.some(holdsInput));
  return properties.some(({ type }) => holdsInput(type));
}

function readInputs(context: SdkContext, all: TypesById): void {
  const scope = openFile(INPUT_TYPES, context);
  if (!scope) return;
  const { isLegacy } = context.version.frame;
  const interfaces = interfacesByName(scope);

  /** A function's input type is declared twice: `Foo` is plain and `FooArgs` takes Outputs. */
  const hasSuffix = (name: string): boolean => {
    if (!name.endsWith("Args") || interfaces.has(`${name}Args`)) return false;
    const twin = interfaces.get(name.slice(0, -"Args".length));
    return !isLegacy || (twin !== undefined && !takesOutputs(twin));
  };
  const typeParts = (name: string): string[] =>
    (hasSuffix(name) ? name.slice(0, -"Args".length) : name).split(".");
  for (const name of interfaces.keys()) context.inputIds.set(name, idOfParts(typeParts(name)));

  const defaults = context.nestedDefaults();
  for (const [name, declared] of interfaces) {
    if (interfaces.has(`${name}Args`) && hasSuffix(`${name}Args`)) continue;
    const fields = readFields(declared, scope, hasSuffix(name) || takesOutputs(declared));
    applyValueFacts(fields, defaults.get(name.toLowerCase()));
    objectTypeFor(typeParts(name), declared.doc, context, all).input = fields;
  }
}

function readOutputs(context: SdkContext, all: TypesById): void {
  const scope = openFile(OUTPUT_TYPES, context);
  if (!scope) return;
  for (const declared of scope.declarations.interfaces) {
    objectTypeFor(declared.parts, declared.doc, context, all).output = readFields(declared, scope);
  }
}

/** The module whose enums a file declares, if it is such a file. */
export function enumModuleOf(path: string): string | undefined {
  if (!path.startsWith(`${ENUM_FOLDER}/`) || !path.endsWith(".d.ts")) return undefined;
  return moduleOfFolder(posix.relative(ENUM_FOLDER, posix.dirname(path)) || ".");
}

/** An enum is a constant object, followed by a documented type alias of the same name. */
function readEnums(path: string, module: string, context: SdkContext): EnumType[] {
  const { constants = [], aliases = [] } = context.declarations(path) ?? {};
  const readValue = ({ name, type, doc }: PropertySyntax): EnumValue[] => {
    const { text, deprecated } = readDoc(doc);
    const description = cleanText(text);
    if (type.kind === "literal") return [{ value: type.value, name, description, deprecated }];
    context.warn(path, `The enum member ${name} is not understood.`);
    return [];
  };
  const enums = new Map<string, EnumType>();
  for (const { name, type } of constants) {
    if (type.kind !== "other" || !type.properties) continue;
    const values = type.properties.flatMap(readValue);
    const base = typeof (values[0]?.value ?? "") as Primitive;
    enums.set(name, { kind: "enum", id: qualify(module, name), module, name, base, values });
  }
  for (const { name, doc } of aliases) {
    const type = enums.get(name);
    if (type) type.description = cleanText(readDoc(doc).text);
    else context.warn(path, `The type ${name} is no enum, and is not shown.`);
  }
  return [...enums.values()];
}

/** Joins `types/input` and `types/output` into one type for each name, and adds the enums. */
export function readNamedTypes(context: SdkContext): TypeTable {
  const all: TypesById = new Map();
  readInputs(context, all);
  readOutputs(context, all);
  for (const path of [...context.files.keys()].sort()) {
    const module = enumModuleOf(path);
    for (const type of module === undefined ? [] : readEnums(path, module, context)) {
      if (!all.has(type.id)) all.set(type.id, type);
      else context.warn(type.id, "An enum has the name of another type, and is not shown.");
    }
  }
  return all;
}
