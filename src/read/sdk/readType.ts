import type { TSType, TSTypeName, TSTypeReference } from "oxc-parser";
import { unionOf } from "../../model/typeGraph";
import type { Scalar, TypeRef } from "../../model/types";
import type { Scope } from "./createScope";
import { scalarOf } from "./parseFile";

/** A declared type with the generator's style taken off it. */
export interface DeclaredType {
  type: TypeRef;
  /** It had `| undefined`. */
  optional?: boolean;
  /** It was inside `Input`, `Output` or `Promise`. */
  wrapped?: boolean;
  constant?: Scalar;
}

const WRAPPERS = new Set(["pulumi.Input", "pulumi.Output", "Promise"]);

export function nameParts(name: TSTypeName): string[] {
  if (name.type === "TSQualifiedName") return [...nameParts(name.left), name.right.name];
  return [name.type === "Identifier" ? name.name : "this"];
}

function collection(kind: "array" | "map", items: DeclaredType, plain: boolean): DeclaredType {
  const plainItems = plain && !items.wrapped && items.type.kind !== "any";
  return {
    type: plainItems ? { kind, items: items.type, plainItems } : { kind, items: items.type },
  };
}

function readUnion(nodes: TSType[], scope: Scope, marksPlain: boolean): DeclaredType | undefined {
  const present = nodes.filter((node) => node.type !== "TSUndefinedKeyword");
  const options = present.map((node) => readType(node, scope, marksPlain));
  // TypeScript spells the schema's Asset as `Asset | Archive`.
  const hasAsset = options.some(({ type }) => type.kind === "asset");
  const types = options.map(({ type }) => type).filter((t) => !hasAsset || t.kind !== "archive");
  const [first] = types;
  if (!first) return undefined;
  return {
    type: types.length === 1 ? first : unionOf(types),
    optional: present.length < nodes.length || options.some((option) => option.optional),
    wrapped: options.some((option) => option.wrapped),
    constant: options.length === 1 ? options[0]?.constant : undefined,
  };
}

function readReference(
  node: TSTypeReference,
  scope: Scope,
  marksPlain: boolean,
): DeclaredType | undefined {
  const parts = nameParts(node.typeName);
  const argument = node.typeArguments?.params[0];
  if (argument) {
    if (!WRAPPERS.has(parts.join("."))) return undefined;
    const { type, optional, constant } = readType(argument, scope, marksPlain);
    return { type, optional, wrapped: true, constant };
  }
  if (parts[0] === "pulumi" && parts[1] === "asset") {
    return { type: { kind: parts[2] === "Asset" ? "asset" : "archive" } };
  }
  const type = scope.resolve(parts);
  return type && { type };
}

function readKnownType(node: TSType, scope: Scope, marksPlain: boolean): DeclaredType | undefined {
  switch (node.type) {
    case "TSStringKeyword":
      return { type: { kind: "string" } };
    case "TSNumberKeyword":
      return { type: { kind: "number" } };
    case "TSBooleanKeyword":
      return { type: { kind: "boolean" } };
    case "TSAnyKeyword":
      return { type: { kind: "any" } };
    case "TSLiteralType": {
      const constant = scalarOf(node.literal);
      const kind = typeof constant as "string" | "number" | "boolean";
      return constant === undefined ? undefined : { type: { kind }, constant };
    }
    case "TSArrayType":
      return collection("array", readType(node.elementType, scope, marksPlain), marksPlain);
    case "TSTypeLiteral": {
      const [only, ...others] = node.members;
      if (only?.type !== "TSIndexSignature" || others.length > 0) return undefined;
      const values = readType(only.typeAnnotation.typeAnnotation, scope, marksPlain);
      return collection("map", values, marksPlain);
    }
    case "TSUnionType":
      return readUnion(node.types, scope, marksPlain);
    case "TSTypeReference":
      return readReference(node, scope, marksPlain);
    default:
      return undefined;
  }
}

/** `marksPlain` is for declarations that would wrap a value in `Input` unless it is plain. */
export function readType(node: TSType, scope: Scope, marksPlain = false): DeclaredType {
  const known = readKnownType(node, scope, marksPlain);
  if (known) return known;
  const text = scope.file.text.slice(node.start, node.end).replace(/\s+/g, " ").slice(0, 120);
  scope.context.warn(scope.file.path, `The type \`${text}\` is not understood.`);
  return { type: { kind: "unresolved", text } };
}
