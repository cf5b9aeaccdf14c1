import { objectsIn } from "../../model/typeGraph";
import type { Field, ObjectType, Side, TypeTable } from "../../model/types";

/** The types with a match somewhere beneath them, found on the graph so that no path is walked. */
export function typesLeadingTo(
  matches: (field: Field) => boolean,
  side: Side,
  types: TypeTable,
): Set<ObjectType> {
  const holdersOf = new Map<ObjectType, ObjectType[]>();
  const leading = new Set<ObjectType>();
  for (const type of types.values()) {
    if (type.kind === "enum") continue;
    for (const field of type[side] ?? []) {
      if (matches(field)) leading.add(type);
      for (const held of objectsIn(field.type, types))
        holdersOf.set(held, [...(holdersOf.get(held) ?? []), type]);
    }
  }
  for (const type of leading) for (const holder of holdersOf.get(type) ?? []) leading.add(holder);
  return leading;
}
