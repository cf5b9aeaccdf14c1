import { moduleSegments } from "../../../model/ids";
import type { Member } from "../../../model/member";
import type { EnumType, Field, ObjectType } from "../../../model/types";
import { upperFirst } from "../../../model/words/text";
import {
  declaredType,
  type TypedValue,
  type TypeNotation,
  type TypeSpelling,
} from "../../declaredType";
import type { Declarer } from "../../declarers";
import { moduleName, objectTypeName } from "../../names";
import { typeScript, typeScriptKey } from "./typeScriptLexicon";

const legal = typeScript.words.identifier;

const NOTATION: TypeNotation = {
  lexicon: typeScript,
  union: (options) => options.join(" | "),
  array: (items) =>
    items.includes(" | ") && !items.startsWith("pulumi.Input<") ? `(${items})[]` : `${items}[]`,
  map: (items) => `{ [key: string]: ${items} }`,
  input: (type) => `pulumi.Input<${type}>`,
  assetModule: "pulumi.asset",
  reference: (name) => name,
  named(type, name, { side }) {
    const root = type.kind === "enum" ? "enums" : `${side}s`;
    return typeScript.dotted(root, ...moduleSegments(moduleName(type, "typescript")), name);
  },
  external: (type, side) => [
    type.package,
    ...(type.target === "type" ? ["types", side] : []),
    ...moduleSegments(type.module),
    type.name,
  ],
  hasLiteralTypes: true,
};

const typeOf = (field: TypedValue, spelling: TypeSpelling): string =>
  declaredType(field, spelling, NOTATION);

function block(head: string, lines: string[]): string {
  if (lines.length === 0) return `${head} {}`;
  return [`${head} {`, ...lines.map((line) => `  ${line}`), "}"].join("\n");
}

function properties(fields: readonly Field[], declare: (field: Field) => string): string[] {
  return fields.flatMap((field) => [
    ...(field.deprecated === undefined ? [] : ["/** @deprecated */"]),
    `${declare(field)};`,
  ]);
}

function signature(key: string, field: Field, spelling: TypeSpelling): string {
  return `${key}${field.required ? "" : "?"}: ${typeOf(field, spelling)}`;
}

function interfaceOf(name: string, fields: readonly Field[], spelling: TypeSpelling): string {
  return block(
    `export interface ${legal(name)}`,
    properties(fields, (field) => signature(typeScriptKey(field.name), field, spelling)),
  );
}

function resultType(member: Member, spelling: TypeSpelling): string {
  if (member.outputs.length > 0) return legal(`${upperFirst(member.name)}Result`);
  const { returns: type } = member;
  return type ? typeOf({ type }, { ...spelling, side: "output" }) : "void";
}

/** All that an SDK declares of a function whose arguments or result are no object. */
function functionOf(member: Member, spelling: TypeSpelling): string {
  const isOutput = member.onlyForm === "output";
  const asInput: TypeSpelling = { ...spelling, side: "input", inFunction: !isOutput };
  const name = legal(member.name) + (isOutput ? "Output" : "");
  const isOptional = !member.inputs.some(({ required }) => required);
  const whole = `args${isOptional ? "?" : ""}: ${argsName(member)}`;
  const parameters =
    member.positional
      ?.flatMap((wanted) => member.inputs.filter((field) => field.name === wanted))
      .map((field) => signature(legal(field.name), field, asInput)) ??
    (member.inputs.length > 0 ? [whole] : []);
  return [
    `export declare function ${name}(`,
    ...parameters.map((parameter) => `  ${parameter},`),
    `  opts?: pulumi.Invoke${isOutput ? "Output" : ""}Options,`,
    `): ${isOutput ? "pulumi.Output" : "Promise"}<${resultType(member, spelling)}>;`,
  ].join("\n");
}

function argsName({ kind, name, onlyForm }: Member): string {
  const isOutput = kind === "function" && onlyForm === "output";
  return legal(`${upperFirst(name)}${isOutput ? "Output" : ""}Args`);
}

function inputs(member: Member, spelling: TypeSpelling): string {
  const isBare = member.kind === "function" && member.inputs.length === 0;
  if (isBare || member.positional) return functionOf(member, spelling);
  return interfaceOf(argsName(member), member.inputs, spelling);
}

function outputs(member: Member, spelling: TypeSpelling): string {
  if (member.kind !== "resource") {
    if (member.outputs.length === 0) return functionOf(member, spelling);
    return interfaceOf(resultType(member, spelling), member.outputs, spelling);
  }
  return block(
    `export class ${legal(member.name)}`,
    properties(member.outputs, (field) => {
      const type = typeOf(field, spelling) + (field.required ? "" : " | undefined");
      return `readonly ${typeScriptKey(field.name)}: pulumi.Output<${type}>`;
    }),
  );
}

function object(type: ObjectType, spelling: TypeSpelling): string {
  return interfaceOf(objectTypeName(type, spelling), type[spelling.side] ?? [], spelling);
}

function enumeration(type: EnumType): string {
  if (type.values.some(({ name }) => name === undefined)) {
    const values = type.values.map(({ value }) => `\n  | ${typeScript.literal(value)}`);
    return `export type ${legal(type.name)} =${values.join("")};`;
  }
  const members = type.values.map(
    ({ name = "", value }) => `${typeScriptKey(name)}: ${typeScript.literal(value)},`,
  );
  return `${block(`export const ${legal(type.name)} =`, members)} as const;`;
}

export const typeScriptDeclarations: Declarer = {
  inputs,
  outputs,
  object,
  enumeration,
  notes: () => [],
};
