import { pythonName } from "../../languages/python/pythonName";
import { withoutAbsent } from "../../model/plainData";
import { leavesOf } from "../../model/typeGraph";
import {
  SIDES,
  type EnumValue,
  type NamedType,
  type Primitive,
  type Side,
  type TypeRef,
} from "../../model/types";
import { byId, upperFirst } from "../../model/words/text";
import { cleanText } from "../prose/cleanDescription";
import { objectSource, readDeprecation, readFields } from "./readFields";
import { isOfType, isPrimitive } from "./readTypeRef";
import type { Declaration, SchemaContext } from "./SchemaContext";
import { quoteJson, type SchemaNode } from "./SchemaNode";
import { typeScriptIdentifier } from "./TokenNames";

/** An object type comes back with no sides yet. */
function readType(declaration: Declaration): NamedType {
  const { node } = declaration;
  const { namespace, ...named } = declaration.name;
  const common = withoutAbsent({
    ...named,
    token: node.key,
    moduleIn:
      namespace === named.module ? named.moduleIn : { typescript: namespace, ...named.moduleIn },
    description: cleanText(node.get("description").text() ?? ""),
  });
  const base = node.get("type").text() ?? "object";
  const hasValues = node.get("enum").items().length > 0;
  if (base === "object" && !hasValues) return { kind: "object", ...common };
  if (!isPrimitive(base)) {
    const cause = hasValues
      ? "an enum needs a primitive type"
      : `${quoteJson(base)} is not allowed`;
    return node.get("type").refuse(`${cause}; a named type is an object or an enum`);
  }
  if (!hasValues) node.warn("The enum has no values.");
  return { kind: "enum", ...common, base, values: readEnumValues(declaration, base) };
}

/**
 * Reads every named type. As in an SDK, an object type has the sides from which `roots` reach it,
 * and both where nothing does.
 */
export function readTypes(
  roots: Record<Side, TypeRef[]>,
  context: SchemaContext,
): { types: NamedType[]; usedAsInputs: NamedType[] } {
  const entries = new Map<string, { type: NamedType; node: SchemaNode }>();
  for (const declaration of context.types.values()) {
    entries.set(declaration.name.id, {
      type: readType(declaration),
      node: declaration.node,
    });
  }

  function reach(refs: readonly TypeRef[], side: Side): void {
    const pending = [...refs];
    for (let ref = pending.pop(); ref; ref = pending.pop()) {
      for (const leaf of leavesOf(ref)) {
        const entry = leaf.kind === "named" ? entries.get(leaf.id) : undefined;
        if (entry?.type.kind !== "object" || entry.type[side]) continue;
        const requiredInTypeScript = entry.node
          .get("language")
          .get("nodejs")
          .get(side === "input" ? "requiredInputs" : "requiredOutputs");
        const source = { ...objectSource(entry.node), requiredInTypeScript };
        const fields = readFields(source, side, context);
        entry.type[side] = fields;
        for (const field of fields) pending.push(field.type);
      }
    }
  }

  for (const side of SIDES) reach(roots[side], side);
  const types = [...entries.values()].map(({ type }) => type);
  const isUnused = (type: NamedType): boolean =>
    type.kind === "object" && !type.input && !type.output;
  const usedAsInputs = types.filter((type) => type.kind === "object" && type.input);
  const unused = types.filter(isUnused).map(({ id }) => ({ kind: "named", id }) as const);
  for (const side of SIDES) reach(unused, side);
  return { types: types.sort(byId), usedAsInputs };
}

const DIGITS = ["Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];
const SPELLED_OUT = new Map(DIGITS.map((word, digit) => [String(digit), word])).set(
  "*",
  "Asterisk",
);

/** The generators put the type's name before a member that would start with an underscore. */
function memberName(identifier: string, typeName: string): string {
  const collapsed = identifier.replace(/_+/g, "_");
  return collapsed === "" || collapsed.startsWith("_") ? typeName + collapsed : collapsed;
}

function readEnumValues({ node, name: type }: Declaration, base: Primitive): EnumValue[] {
  return node
    .get("enum")
    .items()
    .map((item) => {
      const { value } = item.get("value");
      if (!isOfType(value, base)) {
        return item.refuse(`${quoteJson(value ?? null)} is not a value of the type ${base}`);
      }
      const written = item.get("name").text() ?? String(value);
      const spelled = SPELLED_OUT.get(written) ?? written;
      return withoutAbsent({
        value,
        name: memberName(typeScriptIdentifier(upperFirst(spelled)), type.name),
        nameIn: {
          python: memberName(pythonName(upperFirst(spelled)), pythonName(type.name)).toUpperCase(),
        },
        description: cleanText(item.get("description").text() ?? ""),
        deprecated: readDeprecation(item),
      });
    });
}
