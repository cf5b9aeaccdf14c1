import { lineageOf, type FieldNode } from "../model/fieldTree";
import type { Language } from "../model/language";
import { objectsIn } from "../model/typeGraph";
import { isRequiredIn, type TypeRef, type TypeTable } from "../model/types";
import type { OutputStep } from "../program/tree";
import { mapKey } from "./values/value";

/** The lists and maps between a field's value and the object that holds `child`. */
function containersIn(
  type: TypeRef,
  child: FieldNode,
  types: TypeTable,
): { containers: ("list" | "map")[]; union: boolean } {
  if (type.kind === "union") {
    const holds = (option: TypeRef): boolean =>
      objectsIn(option, types).some((object) => child.holders.includes(object));
    const option = type.options.find(holds) ?? { kind: "any" };
    return { ...containersIn(option, child, types), union: true };
  }
  if (type.kind !== "array" && type.kind !== "map") return { containers: [], union: false };
  const { containers, union } = containersIn(type.items, child, types);
  return { containers: [type.kind === "map" ? "map" : "list", ...containers], union };
}

/** The steps from a member to one of its outputs. The first is always into a field. */
export function stepsTo(node: FieldNode, types: TypeTable, language: Language): OutputStep[] {
  // Once a path has crossed a union, anything after may be missing.
  let crossedUnion = false;
  return lineageOf(node).flatMap((child): OutputStep[] => {
    const { parent, field } = child;
    const into = { kind: "field", name: field.name } as const;
    if (!parent) return [{ ...into, fromOptional: false, fromUnion: false }];
    const { containers, union } = containersIn(parent.field.type, child, types);
    const optional = crossedUnion || !isRequiredIn(language, parent.field);
    crossedUnion ||= union;
    // A list may be empty and a map may lack the key, so their items are optional too.
    return [
      ...containers.map((kind) => (kind === "map" ? { kind, key: mapKey(0) } : { kind })),
      into,
    ].map((move, at) => ({
      ...move,
      fromOptional: optional || at > 0,
      fromUnion: union,
    }));
  });
}
