import type { Node } from "@babel/types";
import {
  either,
  type Instruction,
  intrinsic,
  literal,
  named,
  property,
  type Property,
  sequence,
  unknown,
} from "../../../program/evaluate/instructions";
import type { Span } from "../../../program/span";

/** Generic types that are read as their first argument. */
const WRAPPERS =
  /^(Input|Output|OutputInstance|Promise|Awaited|Readonly|Partial|Required|Omit|Unwrap|NonNullable)$/;

/** An expression that gives a sample of a type's values, and names what the type names. */
export function lowerType(type: Node, positionOf: (node: Node) => Span): Instruction {
  const at = positionOf(type);
  const lower = (inner: Node): Instruction => lowerType(inner, positionOf);
  const many = (item: Instruction): Instruction =>
    intrinsic("many", at, { kind: "list", items: [item], at });

  function entity(name: Node): Instruction {
    if (name.type === "Identifier") return named(name.name, positionOf(name));
    if (name.type === "TSQualifiedName")
      return property(entity(name.left), name.right.name, positionOf(name.right));
    return name.type === "MemberExpression" && name.property.type === "Identifier"
      ? property(entity(name.object), name.property.name, positionOf(name.property))
      : unknown(at);
  }

  /** Notes the keys that a type takes from another. */
  function picked(from: Node | undefined, keys: Node | undefined): Instruction[] {
    if (keys?.type === "TSUnionType") return keys.types.flatMap((key) => picked(from, key));
    if (from?.type !== "TSTypeReference" || keys?.type !== "TSLiteralType") return [];
    if (keys.literal.type !== "StringLiteral") return [];
    const key = literal(keys.literal.value, positionOf(keys));
    return [intrinsic("keyOfType", at, entity(from.typeName), key)];
  }

  function reference(name: Node, parameters: Node[] = []): Instruction {
    const last = name.type === "TSQualifiedName" ? name.right : name;
    const word = last.type === "Identifier" ? last.name : "";
    const [first, ...others] = parameters.map(lower);
    if (first && word === "Pick") return sequence([...picked(parameters[0], parameters[1]), first]);
    if (first && WRAPPERS.test(word)) return first;
    if (first && /^(Readonly)?Array$/.test(word)) return many(first);
    if (others[0] && word === "Record") {
      return {
        kind: "object",
        properties: [{ kind: "property", key: unknown(at), value: others[0], at }],
        at,
      };
    }
    return sequence([
      ...(first ? [first] : []),
      ...others,
      intrinsic("instance", at, entity(name)),
    ]);
  }

  function shape(members: Node[], bases: Node[] = []): Instruction {
    const spreads = [unknown(at), ...bases.map(lower)].map((value): Property => ({
      kind: "spread",
      value,
      at,
    }));
    const properties = members.flatMap((member): Property[] => {
      if (member.type !== "TSPropertySignature" || member.key.type !== "Identifier") return [];
      const keyAt = positionOf(member.key);
      const value = member.typeAnnotation ? lower(member.typeAnnotation) : unknown(keyAt);
      return [{ kind: "property", key: literal(member.key.name, keyAt), value, at: keyAt }];
    });
    return { kind: "object", properties: [...spreads, ...properties], at };
  }

  switch (type.type) {
    case "TSTypeAnnotation":
    case "TSParenthesizedType":
    case "TSTypeOperator":
    case "TSTypeAliasDeclaration":
      return lower(type.typeAnnotation);
    case "TSTypeReference":
      return reference(type.typeName, type.typeParameters?.params);
    case "TSExpressionWithTypeArguments":
      return reference(type.expression, type.typeParameters?.params);
    case "TSArrayType":
      return many(lower(type.elementType));
    case "TSUnionType":
      return either(...type.types.map(lower));
    case "TSIntersectionType":
      return shape([], type.types);
    case "TSTypeLiteral":
      return shape(type.members);
    case "TSInterfaceDeclaration":
      return shape(type.body.body, type.extends ?? []);
    case "TSIndexedAccessType":
      return sequence([
        lower(type.objectType),
        ...picked(type.objectType, type.indexType),
        unknown(at),
      ]);
    default:
      return unknown(at);
  }
}
