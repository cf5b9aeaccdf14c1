import type { Member } from "../../model/member";
import { objectTypeName } from "../../model/names";
import { upperFirst } from "../../model/text";
import type { EnumType, Field, ObjectType } from "../../model/types";
import { declaredType, type TypeSpelling } from "../code/declaredType";
import { identifier, literal, typeScriptKey } from "../code/literals";
import type { Declarer } from "../declarations";

const legal = (name: string): string => identifier(name, "typescript");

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
  return `${key}${field.required ? "" : "?"}: ${declaredType(field, spelling)}`;
}

function interfaceOf(name: string, fields: readonly Field[], spelling: TypeSpelling): string {
  return block(
    `export interface ${legal(name)}`,
    properties(fields, (field) => signature(typeScriptKey(field.name), field, spelling)),
  );
}

function inputs(member: Member, spelling: TypeSpelling): string {
  if (!member.positional) {
    return interfaceOf(`${upperFirst(member.name)}Args`, member.inputs, spelling);
  }
  const parameters = member.positional
    .flatMap((name) => member.inputs.filter((field) => field.name === name))
    .map((field) => `  ${signature(legal(field.name), field, spelling)},`);
  const head = `export function ${legal(member.name)}(`;
  return [head, ...parameters, "  opts?: pulumi.InvokeOptions,", ");"].join("\n");
}

function outputs(member: Member, spelling: TypeSpelling): string {
  if (member.kind !== "resource") {
    return interfaceOf(`${upperFirst(member.name)}Result`, member.outputs, spelling);
  }
  return block(
    `export class ${legal(member.name)}`,
    properties(member.outputs, (field) => {
      const type = declaredType(field, spelling) + (field.required ? "" : " | undefined");
      return `readonly ${typeScriptKey(field.name)}: pulumi.Output<${type}>`;
    }),
  );
}

function object(type: ObjectType, spelling: TypeSpelling): string {
  return interfaceOf(objectTypeName(type, spelling), type[spelling.side] ?? [], spelling);
}

function enumeration(type: EnumType): string {
  const members = type.values.map(
    ({ name, value }) => `${typeScriptKey(name)}: ${literal(value, "typescript")},`,
  );
  return `${block(`export const ${legal(type.name)} =`, members)} as const;`;
}

export const typeScriptDeclarations: Declarer = { inputs, outputs, object, enumeration };
