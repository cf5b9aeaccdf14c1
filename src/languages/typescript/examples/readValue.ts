import type {
  BinaryExpression,
  MemberExpression,
  Node,
  OptionalMemberExpression,
  TemplateLiteral,
} from "@babel/types";
import { IMPLICIT_OUTPUTS } from "../../../model/exampleUsage";
import { objectsIn } from "../../../model/typeGraph";
import type { EnumType, Field, Scalar, TypeRef } from "../../../model/types";
import { quote } from "../../../model/words/quote";
import {
  latestOf,
  mayBeOutput,
  mayHaveFraction,
  typeKindOf,
  type Expression,
  type Operator,
  type Shape,
} from "../../../program/tree";
import {
  ANY,
  refuseAt,
  refuseSyntax,
  requireArrived,
  typed,
  type ExampleScope,
  type Import,
} from "./ExampleScope";
import { readCall } from "./readCall";
import { readList, readObject } from "./readData";

const COMPARISONS = new Map<string, Operator>([
  ["===", "=="],
  ["!==", "!="],
  ...(["<", "<=", ">", ">="] as const).map((operator) => [operator, operator] as const),
]);

/** `%` is left out, since languages differ on the sign of its result. */
const ARITHMETIC = ["+", "-", "*", "/"] as const;

const LOGICAL = { "||": "or", "&&": "and", "??": "orIfAbsent" } as const;

const IMPLICIT_FIELDS = IMPLICIT_OUTPUTS.map((name): Field => ({ name, type: { kind: "string" } }));

function literal(value: Scalar | null): Expression {
  const kind = value === null ? "any" : (typeof value as "string" | "number" | "boolean");
  return { kind: "literal", value, shape: typed(kind) };
}

function readBinary(node: BinaryExpression, scope: ExampleScope): Expression {
  const [left, right] = [scope.read(node.left), scope.read(node.right)];
  for (const side of [left, right]) requireArrived(side, node);
  const comparison = COMPARISONS.get(node.operator);
  if (comparison)
    return { kind: "operation", operator: comparison, left, right, shape: typed("boolean") };
  const operator = ARITHMETIC.find((one) => one === node.operator);
  const kinds = [left, right].map(typeKindOf);
  if (operator === "+" && kinds.every((kind) => kind === "string"))
    return { kind: "operation", operator, left, right, shape: typed("string") };
  const areNumbers = kinds.every((kind) => kind === "number" || kind === "integer");
  const mayBeNumbers = operator !== "+" && !kinds.includes("string");
  if (!operator || !(areNumbers || mayBeNumbers))
    refuseAt(node, `uses ${node.operator} in a way that other languages may not share`);
  const shape = typed("number", operator === "/" || [left, right].some(mayHaveFraction));
  return { kind: "operation", operator, left, right, shape };
}

/** `mayWait` is for a template within `pulumi.interpolate`. */
function readTemplate(node: TemplateLiteral, mayWait: boolean, scope: ExampleScope): Expression {
  const pieces = node.quasis.map(({ value }) => value.cooked ?? refuseAt(node, "has a bad escape"));
  const holes = node.expressions.map((hole) => scope.read(hole));
  const isSlip =
    !mayWait && holes.some(({ timing }) => timing === "output" || timing === "promise");
  if (isSlip) scope.slips.add("puts a value in text without waiting for it");
  const waits = (mayWait || isSlip) && holes.some(mayBeOutput);
  return {
    kind: "template",
    pieces,
    holes,
    waits,
    shape: typed("string"),
    timing: waits ? "output" : "plain",
  };
}

function enumNamed(
  { package: sdk, path }: Import,
  { provider }: ExampleScope,
): EnumType | undefined {
  const id = path.join(".").replace(/^types\.enums\./, "");
  const type = sdk === provider.info ? provider.types.get(id) : undefined;
  return type?.kind === "enum" ? type : undefined;
}

function readEnumMember(imported: Import, node: Node, scope: ExampleScope): Expression {
  const { path } = imported;
  const type = enumNamed({ ...imported, path: path.slice(0, -1) }, scope);
  const member = type?.values.find(({ name }) => name === path.at(-1));
  if (!type || !member) refuseAt(node, `uses ${quote(path.join("."))}, which is not translated`);
  return { kind: "enum", type, member, takesValue: true, shape: typed("any") };
}

/** The owner's type decides whether a name is a field, which languages respell, or a map's key. */
function readLookup(
  node: MemberExpression | OptionalMemberExpression,
  scope: ExampleScope,
): Expression {
  const { property, computed } = node;
  const [owner, isOptional] = [scope.read(node.object), node.optional === true];
  const { shape = { kind: "opaque" }, timing } = owner;
  if (timing === "promise") refuseAt(node, "reads from a result without waiting for it");

  const item = (key: Expression): Expression => {
    const inner: Shape =
      shape.kind === "typed"
        ? { kind: "typed", type: "items" in shape.type ? shape.type.items : ANY }
        : ((shape.kind === "opaque" ? shape.items : undefined) ?? shape);
    return { kind: "item", owner, key, isOptional, shape: inner, timing };
  };
  const isBare = !computed && property.type === "Identifier";
  const name = isBare
    ? property.name
    : property.type === "StringLiteral"
      ? property.value
      : undefined;
  if (name === undefined) return item(scope.read(property));
  if (isBare && name === "length" && (typeKindOf(owner) === "array" || shape.kind === "opaque"))
    return {
      kind: "length",
      owner,
      isOptional,
      shape: typed("number"),
      timing: timing === "output" ? timing : "plain",
    };

  const field = (inner: Shape, isOfResource = false, own = name): Expression => ({
    kind: "field",
    owner,
    name: own,
    isOptional,
    shape: inner,
    timing: isOfResource ? "output" : timing,
  });
  const fieldAmong = (
    fields: readonly Field[],
    holder: string,
    isOfResource = false,
  ): Expression => {
    const found =
      fields.find((one) => one.name === name) ??
      // Terraform's name for a list of blocks is singular.
      fields.find((one) => one.name === `${name}s` && one.type.kind === "array");
    if (!found) refuseAt(node, `reads ${quote(name)}, which ${holder} does not have`);
    if (found.name !== name) scope.slips.add(`reads ${quote(found.name)} as ${quote(name)}`);
    return field({ kind: "typed", type: found.type }, isOfResource, found.name);
  };
  switch (shape.kind) {
    case "member": {
      const { kind, id, outputs } = shape.member;
      const fields = kind === "resource" ? [...outputs, ...IMPLICIT_FIELDS] : outputs;
      return fieldAmong(fields, quote(id), kind === "resource");
    }
    case "foreign":
      return field({ kind: "opaque" }, shape.isResource);
    case "undeclared":
      return computed ? item(literal(name)) : field(shape);
    case "typed": {
      const { type } = shape;
      if (type.kind === "map" || type.kind === "any") return item(literal(name));
      const objects = type.kind === "array" ? [] : objectsIn(type, scope.provider.types);
      return fieldAmong(
        objects.flatMap(({ output = [] }) => output),
        "its value",
      );
    }
    default:
      return refuseAt(node, `reads ${quote(name)} from a value whose type is not known`);
  }
}

export function readValue(node: Node, expected: TypeRef, scope: ExampleScope): Expression {
  switch (node.type) {
    case "StringLiteral":
    case "BooleanLiteral":
      return literal(node.value);
    case "NumericLiteral":
      if (!Number.isFinite(node.value)) refuseAt(node, "has a number that is too large");
      return literal(node.value);
    case "NullLiteral":
      return literal(null);
    case "Identifier":
      if (node.name === "undefined") return literal(null);
      return scope.imported(node)
        ? refuseAt(node, "uses a module as a value")
        : scope.reference(node.name);
    case "TemplateLiteral":
      return readTemplate(node, false, scope);
    case "TaggedTemplateExpression":
      if (scope.builtinName(node.tag) !== "pulumi.interpolate") refuseSyntax(node);
      return readTemplate(node.quasi, true, scope);
    case "ArrayExpression":
      return readList(node, expected, scope);
    case "ObjectExpression":
      return readObject(node, expected, scope);
    case "MemberExpression":
    case "OptionalMemberExpression": {
      const [imported, owner] = [scope.imported(node), scope.imported(node.object)];
      if (
        owner &&
        node.computed &&
        enumNamed(owner, scope) &&
        node.property.type !== "StringLiteral"
      ) {
        scope.slips.add("looks a value up among an enum's names");
        return scope.read(node.property, expected);
      }
      return imported ? readEnumMember(imported, node, scope) : readLookup(node, scope);
    }
    case "CallExpression":
    case "NewExpression":
      return readCall(node, expected, scope);
    case "BinaryExpression":
      return readBinary(node, scope);
    case "LogicalExpression": {
      const [left, right] = [scope.read(node.left, expected), scope.read(node.right, expected)];
      return {
        kind: "operation",
        operator: LOGICAL[node.operator],
        left,
        right,
        shape: left.shape,
        timing: latestOf([left, right]),
      };
    }
    case "ConditionalExpression": {
      const test = scope.read(node.test);
      requireArrived(test, node);
      const [yes, no] = [
        scope.read(node.consequent, expected),
        scope.read(node.alternate, expected),
      ];
      return { kind: "conditional", test, yes, no, shape: yes.shape, timing: latestOf([yes, no]) };
    }
    case "UnaryExpression":
      if (node.operator !== "-" || node.argument.type !== "NumericLiteral") refuseSyntax(node);
      return literal(-node.argument.value);
    case "AwaitExpression": {
      const value = scope.read(node.argument, expected);
      return value.timing === "promise" ? { ...value, timing: "plain" } : value;
    }
    case "TSAsExpression":
    case "TSNonNullExpression":
    case "TSSatisfiesExpression":
      return scope.read(node.expression, expected);
    default:
      return refuseSyntax(node);
  }
}
