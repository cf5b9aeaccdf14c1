import type { MemberExpression, Node, OptionalMemberExpression } from "@babel/types";
import { pythonName } from "../../languages/python/pythonName";
import { IMPLICIT_OUTPUTS } from "../../model/exampleUsage";
import { objectsIn } from "../../model/typeGraph";
import type { Field } from "../../model/types";
import { quote as quoteName } from "../../model/words/quote";
import { call, flatText, text, type Expression } from "../code/expression";
import { identifier, literal, quote } from "../code/literals";
import { pythonDialect } from "../python/pythonDialect";
import { followedBy, kindOf, led, typed, type Shape, type Term } from "./term";
import { refuse, type Import, type Translation } from "./Translation";

type Lookup = MemberExpression | OptionalMemberExpression;

/** An Output passes every name on to its value but these, which are its own. */
const OUTPUT_METHODS = new Set(
  `all apply concat format from_input future get is_known is_secret json_dumps json_loads resources
   secret unsecret`.split(/\s+/),
);

const IMPLICIT_FIELDS: Field[] = IMPLICIT_OUTPUTS.map((name) => ({
  name,
  type: { kind: "string" },
}));

function attribute(owner: Term, name: string, shape: Shape, isResource = false): Term {
  const spelled = pythonName(name);
  const code =
    owner.timing === "output" && OUTPUT_METHODS.has(spelled)
      ? call(".apply", text(`lambda value: value.${spelled}`))
      : `.${spelled}`;
  return {
    code: followedBy(owner.code, code),
    shape,
    timing: isResource ? "output" : owner.timing,
  };
}

function subscript(owner: Term, key: Expression, node: Node): Term {
  const flat = flatText(key) ?? refuse(node, "computes a key");
  const code = followedBy(owner.code, `[${flat}]`);
  if (owner.shape.kind !== "typed") return { ...owner, code };
  const { type } = owner.shape;
  const items = "items" in type ? type.items : ({ kind: "any" } as const);
  return { code, shape: { kind: "typed", type: items }, timing: owner.timing };
}

function named(owner: Term, name: string, node: Lookup, t: Translation): Term {
  const { shape } = owner;
  const shapeAmong = (fields: readonly Field[], holder: string): Shape => {
    const field = fields.find((one) => one.name === name);
    if (!field) refuse(node, `reads ${quoteName(name)}, which ${holder} does not have`);
    return { kind: "typed", type: field.type };
  };
  const asKey = (): Term => subscript(owner, text(quote(name, "python")), node);
  switch (shape.kind) {
    case "member": {
      const { kind, id, outputs } = shape.member;
      const fields = kind === "resource" ? [...outputs, ...IMPLICIT_FIELDS] : outputs;
      return attribute(owner, name, shapeAmong(fields, quoteName(id)), kind === "resource");
    }
    case "foreign":
      return attribute(owner, name, { kind: "opaque" }, shape.isResource);
    case "undeclared":
      return node.computed ? asKey() : attribute(owner, name, shape);
    case "typed": {
      const { type } = shape;
      if (type.kind === "map" || type.kind === "any") return asKey();
      const objects = type.kind === "array" ? [] : objectsIn(type, t.provider.types);
      const fields = objects.flatMap(({ output = [] }) => output);
      return attribute(owner, name, shapeAmong(fields, "its value"));
    }
    default:
      return refuse(node, `reads ${quoteName(name)} from a value whose type is not known`);
  }
}

function lengthOf(owner: Term): Term {
  return owner.timing === "output"
    ? typed(followedBy(owner.code, call(".apply", text("len"))), "number", "output")
    : typed(call("len", owner.code), "number");
}

function step(owner: Term, node: Lookup, t: Translation): Term {
  const { property, computed } = node;
  if (owner.timing === "promise") refuse(node, "reads from a result without waiting for it");
  if (property.type === "StringLiteral") return named(owner, property.value, node, t);
  if (computed || property.type !== "Identifier")
    return subscript(owner, t.translate(property).code, node);
  const isCounted = kindOf(owner) === "array" || owner.shape.kind === "opaque";
  return property.name === "length" && isCounted
    ? lengthOf(owner)
    : named(owner, property.name, node, t);
}

/** What must hold for an optional step to find something, where Python would otherwise raise. */
function testsFor(owner: Term, { property, computed }: Lookup, next: Term): Expression[] {
  if (property.type === "NumericLiteral") {
    const length = flatText(call("len", owner.code));
    return property.value === 0 || length === undefined
      ? [owner.code]
      : [owner.code, text(`${length} > ${property.value}`)];
  }
  const last = next.code.kind === "joined" ? next.code.parts.at(-1) : undefined;
  const key = last?.kind === "text" && last.text.startsWith("[") ? last.text.slice(1, -1) : "";
  const isInMap = key !== "" && (!computed || kindOf(owner) === "map");
  return isInMap ? [owner.code, led(`${key} in `, owner.code)] : [owner.code];
}

/** A chain such as `a.b?.[0]?.c`, with the tests that its optional steps need. */
function follow(node: Node, t: Translation): { term: Term; tests: Expression[] } {
  if (node.type !== "MemberExpression" && node.type !== "OptionalMemberExpression")
    return { term: t.translate(node), tests: [] };
  const { term: owner, tests } = follow(node.object, t);
  const term = step(owner, node, t);
  const { object } = node;
  // An Output is always there, and so is the item of a list that was just tested.
  const isItem =
    object.type === "OptionalMemberExpression" && object.property.type === "NumericLiteral";
  const isSure = owner.timing === "output" || (isItem && !node.computed && kindOf(owner) !== "map");
  return {
    term,
    tests: node.optional && !isSure ? [...tests, ...testsFor(owner, node, term)] : tests,
  };
}

/** An npm source does not know Python's names for an enum's members, and the value does as well. */
function enumMember({ module, alias, path }: Import, node: Node, t: Translation): Term {
  const { info, types } = t.provider;
  const id = path
    .slice(0, -1)
    .join(".")
    .replace(/^types\.enums\./, "");
  const type = module === info.sdk.typescript.packageName ? types.get(id) : undefined;
  const member = type?.kind === "enum" && type.values.find(({ name }) => name === path.at(-1));
  if (!member || !alias) refuse(node, `uses ${quoteName(path.join("."))}, which is not translated`);
  const code = member.nameIn?.python
    ? `${pythonDialect.qualified(alias, type)}.${identifier(member.nameIn?.python, "python")}`
    : literal(member.value, "python");
  return typed(text(code), "any");
}

export function translateLookup(node: Lookup, t: Translation): Term {
  const imported = t.imported(node);
  if (imported) return enumMember(imported, node, t);
  const { term, tests } = follow(node, t);
  const [first, ...others] = tests;
  if (!first) return term;
  const operands = [first, ...others.map((test) => led("and ", test))];
  const condition: Expression = others.length === 0 ? first : { kind: "operation", operands };
  const code: Expression = {
    kind: "operation",
    operands: [term.code, led("if ", condition), text("else None")],
  };
  return { ...term, code, unguarded: term.code };
}
