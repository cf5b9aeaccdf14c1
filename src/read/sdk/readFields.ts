import type { Node, TSInterfaceDeclaration, TSType } from "oxc-parser";
import { byName } from "../../model/text";
import type { Field } from "../../model/types";
import type { Scope } from "./createScope";
import { keyName } from "./parseFile";
import { readType, type DeclaredType } from "./readType";

interface FieldDeclaration {
  name: string;
  type: TSType;
  optional?: boolean;
  /** The node that its doc comment stands before. */
  documented: Pick<Node, "start">;
}

function readTypeOnce(node: TSType, scope: Scope, marksPlain: boolean): DeclaredType {
  const key = (marksPlain ? "+" : "-") + scope.file.text.slice(node.start, node.end);
  const type = scope.knownTypes.get(key) ?? readType(node, scope, marksPlain);
  scope.knownTypes.set(key, type);
  return type;
}

export function readField(declared: FieldDeclaration, scope: Scope, marksPlain = false): Field {
  const { type, optional, wrapped, constant } = readTypeOnce(declared.type, scope, marksPlain);
  const { text, deprecated } = scope.file.docBefore(declared.documented);
  const field: Field = { name: declared.name, type };
  if (!declared.optional && !optional) field.required = true;
  if (marksPlain && !wrapped && type.kind !== "any") field.plain = true;
  if (deprecated !== undefined) field.deprecated = deprecated;
  if (constant !== undefined) field.constant = constant;
  const { description, facts } = scope.context.describe(text);
  if (description) field.description = description;
  if (facts) field.facts = facts;
  return field;
}

export function readFields(
  declaration: TSInterfaceDeclaration,
  scope: Scope,
  marksPlain = false,
): Field[] {
  const report = (what: string): void =>
    scope.context.warn(scope.file.path, `${declaration.id.name} has ${what}, which is not shown.`);
  if (declaration.extends.length > 0) report("a base interface");
  const fields: Field[] = [];
  for (const member of declaration.body.body) {
    const isProperty = member.type === "TSPropertySignature";
    const name = isProperty ? keyName(member.key) : undefined;
    if (!isProperty || name === undefined || !member.typeAnnotation) {
      report("a member that is no typed property");
      continue;
    }
    const type = member.typeAnnotation.typeAnnotation;
    const declared = { name, type, optional: member.optional, documented: member };
    fields.push(readField(declared, scope, marksPlain));
  }
  return fields.sort(byName);
}
