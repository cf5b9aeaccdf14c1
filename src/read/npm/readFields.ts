import { unionOf } from "../../model/typeGraph";
import type { Field, Scalar, TypeRef } from "../../model/types";
import { byName } from "../../model/words/text";
import type { FileScope } from "./fileScope";
import type { InterfaceSyntax, PropertySyntax, TypeSyntax, ValueFacts } from "./syntax/sdkSyntax";

/** A declared type with the generator's style taken off it. */
interface DeclaredType {
  type: TypeRef;
  /** The type had `| undefined`. */
  optional?: boolean;
  /** The type was inside `Input`, `Output` or `Promise`. */
  wrapped?: boolean;
  constant?: Scalar;
}

function collection(kind: "array" | "map", items: DeclaredType, plain: boolean): DeclaredType {
  const plainItems = plain && !items.wrapped && items.type.kind !== "any";
  return {
    type: plainItems ? { kind, items: items.type, plainItems } : { kind, items: items.type },
  };
}

function readUnion(nodes: TypeSyntax[], scope: FileScope, marksPlain: boolean): DeclaredType {
  const present = nodes.filter((node) => node.kind !== "keyword" || node.word !== "undefined");
  const options = present.map((node) => readType(node, scope, marksPlain));
  // TypeScript spells the schema's Asset as `Asset | Archive`.
  const hasAsset = options.some(({ type }) => type.kind === "asset");
  const types = options.map(({ type }) => type).filter((t) => !hasAsset || t.kind !== "archive");
  const [first] = types;
  if (!first) return notUnderstood("undefined", scope);
  return {
    type: types.length === 1 ? first : unionOf(types),
    optional: present.length < nodes.length || options.some((option) => option.optional),
    wrapped: options.some((option) => option.wrapped),
    constant: options.length === 1 ? options[0]?.constant : undefined,
  };
}

const PRIMITIVES = {
  string: { kind: "string" },
  number: { kind: "number" },
  boolean: { kind: "boolean" },
  any: { kind: "any" },
} as const satisfies Record<string, TypeRef>;

function notUnderstood(text: string, { context, path }: FileScope): DeclaredType {
  context.warn(path, `The type \`${text}\` is not understood.`);
  return { type: { kind: "unresolved", text } };
}

function readReference(parts: string[], scope: FileScope): DeclaredType {
  if (parts[0] === "pulumi" && parts[1] === "asset") {
    return { type: { kind: parts[2] === "Asset" ? "asset" : "archive" } };
  }
  const type = scope.resolve(parts);
  return type ? { type } : notUnderstood(parts.join("."), scope);
}

/** `marksPlain` is for declarations that would wrap a value in `Input` unless it is plain. */
export function readType(node: TypeSyntax, scope: FileScope, marksPlain = false): DeclaredType {
  switch (node.kind) {
    case "keyword":
      return node.word === "undefined" || node.word === "void"
        ? notUnderstood(node.word, scope)
        : { type: PRIMITIVES[node.word] };
    case "literal":
      return {
        type: PRIMITIVES[typeof node.value as keyof typeof PRIMITIVES],
        constant: node.value,
      };
    case "array":
    case "map":
      return collection(node.kind, readType(node.items, scope, marksPlain), marksPlain);
    case "union":
      return readUnion(node.options, scope, marksPlain);
    case "wrapped": {
      const { type, optional, constant } = readType(node.inner, scope, marksPlain);
      return { type, optional, wrapped: true, constant };
    }
    case "reference":
      return readReference(node.parts, scope);
    case "intersection":
      return notUnderstood("… & …", scope);
    case "other":
      return notUnderstood(node.text, scope);
  }
}

export function readField(property: PropertySyntax, scope: FileScope, marksPlain = false): Field {
  const { type, optional, wrapped, constant } = readType(property.type, scope, marksPlain);
  const { description, facts, deprecated } = scope.context.version.describe(property.doc);
  const field: Field = { name: property.name, type };
  if (!property.optional && !optional) field.required = true;
  if (marksPlain && !wrapped && type.kind !== "any") field.plain = true;
  if (deprecated !== undefined) field.deprecated = deprecated;
  if (constant !== undefined) field.constant = constant;
  if (description) field.description = description;
  if (facts) field.facts = facts;
  return field;
}

export function readFields(
  declared: InterfaceSyntax,
  scope: FileScope,
  marksPlain = false,
): Field[] {
  for (const what of declared.oddities) {
    scope.context.warn(scope.path, `${declared.parts.at(-1)} has ${what}, which is not shown.`);
  }
  return declared.properties.map((property) => readField(property, scope, marksPlain)).sort(byName);
}

export function applyValueFacts(fields: Field[], values?: ReadonlyMap<string, ValueFacts>): void {
  if (values?.size) for (const field of fields) Object.assign(field, values.get(field.name));
}
