import { moduleSegments, splitToken } from "../../../model/ids";
import type { Member } from "../../../model/member";
import { isRequiredIn, type EnumType, type Field, type ObjectType } from "../../../model/types";
import { upperFirst } from "../../../model/words/text";
import {
  declaredType,
  type TypedValue,
  type TypeNotation,
  type TypeSpelling,
} from "../../declaredType";
import type { Declarer } from "../../declarers";
import { argsClassName, memberName, moduleName, objectTypeName } from "../../names";
import { pythonConstructorKeyword, pythonName } from "../pythonName";
import { pythonNaming } from "../pythonNaming";
import { python } from "./pythonLexicon";

const legal = python.words.identifier;

const NOTATION: TypeNotation = {
  lexicon: python,
  union: (options) => `Union[${options.join(", ")}]`,
  array: pythonNaming.arrayOf,
  map: pythonNaming.mapOf,
  input: (type) => `pulumi.Input[${type}]`,
  assetModule: "pulumi",
  reference: (name) => `'${name}'`,
  named(type, name, { side, objectForm }) {
    const bare = legal(name);
    if (type.kind === "enum") return `'${bare}'`;
    if (side === "output") return `'outputs.${bare}'`;
    if (objectForm === "either") return `Union['${bare}', '${bare}Dict']`;
    return objectForm === "plain" ? `'${bare}Dict'` : `'${bare}'`;
  },
  external: (type) => [
    `pulumi_${type.package}`,
    ...moduleSegments(moduleName(type, "python")),
    type.name,
  ],
  hasLiteralTypes: false,
};

const typeOf = (field: TypedValue, spelling: TypeSpelling): string =>
  declaredType(field, spelling, NOTATION);

const isRequired = (field: Field): boolean => isRequiredIn("python", field);
const indent = (lines: string[]): string[] => lines.map((line) => `    ${line}`);
const deprecation = (field: Field): string =>
  field.deprecated === undefined ? "" : "  # deprecated";

function classOf(head: string, body: string[]): string {
  return [`class ${head}:`, ...indent(body.length > 0 ? body : ["pass"])].join("\n");
}

function def(name: string, parameters: string[], result?: string): string[] {
  return [`def ${name}(`, ...indent(parameters), `)${result ? ` -> ${result}` : ""}: ...`];
}

function requiredFirst(fields: readonly Field[]): Field[] {
  return [...fields.filter(isRequired), ...fields.filter((field) => !isRequired(field))];
}

function parameter(name: string, field: Field, optional: boolean, spelling: TypeSpelling): string {
  const type = typeOf(field, spelling);
  return `${name}: ${optional ? `Optional[${type}] = None` : type},${deprecation(field)}`;
}

function argsClass(name: string, fields: readonly Field[], spelling: TypeSpelling): string {
  const parameters = requiredFirst(fields).map((field) => {
    const optional = !isRequired(field) || field.default !== undefined;
    return parameter(pythonName(field.name), field, optional, spelling);
  });
  const keywordOnly = parameters.length > 0 ? ["*,", ...parameters] : [];
  return classOf(legal(name), def("__init__", ["__self__,", ...keywordOnly]));
}

function typedDict(name: string, fields: readonly Field[], spelling: TypeSpelling): string {
  const keys = requiredFirst(fields).map((field) => {
    const type = typeOf(field, { ...spelling, objectForm: "plain" });
    const key = `${pythonName(field.name)}: ${isRequired(field) ? type : `NotRequired[${type}]`}`;
    return key + deprecation(field);
  });
  return classOf(`${legal(name)}Dict(TypedDict)`, keys);
}

function getters(fields: readonly Field[], spelling: TypeSpelling, lifted = false): string[] {
  return fields.flatMap((field) => {
    const bare = typeOf(field, spelling);
    const type = isRequired(field) ? bare : `Optional[${bare}]`;
    const result = lifted ? `pulumi.Output[${type}]` : type;
    const getter = `def ${pythonName(field.name)}(self) -> ${result}: ...${deprecation(field)}`;
    return ["@property", getter];
  });
}

/** Constructors and functions default every keyword to None, and check at run time. */
function inputs(member: Member, spelling: TypeSpelling): string {
  const keyword = member.kind === "resource" ? pythonConstructorKeyword : pythonName;
  const objectForm = spelling.sdk.python.typesPlainObjects ? "either" : "class";
  const keywords = member.inputs.map((field) =>
    parameter(keyword(field.name), field, true, { ...spelling, objectForm }),
  );
  const className = argsClassName(member, "python");
  if (className === undefined) {
    const options = "opts: Optional[pulumi.InvokeOptions] = None,";
    const { returns: type, onlyForm } = member;
    const name = memberName(member, "python") + (onlyForm === "output" ? "_output" : "");
    const bare = type && typeOf({ type }, { ...spelling, side: "output" });
    const result = bare && onlyForm === "output" ? `pulumi.Output[${bare}]` : bare;
    return def(name, [...keywords, options], result).join("\n");
  }
  const own = ["resource_name: str,", "opts: Optional[pulumi.ResourceOptions] = None,"];
  return [
    argsClass(className, member.inputs, spelling),
    classOf(legal(member.name), def("__init__", ["__self__,", ...own, ...keywords])),
  ].join("\n\n\n");
}

/** The token's `IAMPolicy`, where TypeScript has `iampolicy`. */
function resultStem({ token, name }: Member): string {
  return upperFirst(splitToken(token).name || name);
}

function outputs(member: Member, spelling: TypeSpelling): string {
  const isResource = member.kind === "resource";
  // A result that is no object has no class.
  if (!isResource && member.outputs.length === 0) {
    return inputs(member, { ...spelling, side: "input" });
  }
  const name = isResource ? member.name : `${resultStem(member)}Result`;
  return classOf(legal(name), getters(member.outputs, spelling, isResource));
}

function object(type: ObjectType, spelling: TypeSpelling): string {
  const name = objectTypeName(type, spelling);
  const fields = type[spelling.side] ?? [];
  if (spelling.side === "output") return classOf(`${legal(name)}(dict)`, getters(fields, spelling));
  const dict = spelling.sdk.python.typesPlainObjects ? [typedDict(name, fields, spelling)] : [];
  return [argsClass(name, fields, spelling), ...dict].join("\n\n\n");
}

function enumeration(type: EnumType, spelling: TypeSpelling): string {
  const base = typeOf({ type: { kind: type.base }, plain: true }, spelling);
  const members = type.values.map(({ nameIn: { python: name } = {}, value }) =>
    name === undefined
      ? python.comment(`A member with the value ${JSON.stringify(value)}`)
      : `${legal(name)} = ${python.literal(value)}`,
  );
  const named = type.values.some((value) => value.nameIn?.python !== undefined);
  const head = `${legal(type.name)}(${base.replace("int | ", "")}, Enum)`;
  return classOf(head, named ? members : [...members, "..."]);
}

const notes: Declarer["notes"] = ({ sdk, knows, version }) => [
  ...(sdk.python.typesPlainObjects
    ? []
    : [`Version ${version} declares classes only, and no TypedDicts.`]),
  ...(knows.integers ? [] : ["A number is int | float where no source says which."]),
];

export const pythonDeclarations: Declarer = { inputs, outputs, object, enumeration, notes };
