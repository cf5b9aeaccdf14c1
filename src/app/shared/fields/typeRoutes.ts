import { rootNodes, unvisitedChildNodes, type FieldNode } from "../../../model/fieldTree";
import type { Member } from "../../../model/member";
import { leavesOf, objectsIn } from "../../../model/typeGraph";
import {
  SIDES,
  type Field,
  type ObjectType,
  type Side,
  type TypeTable,
} from "../../../model/types";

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

/** A shared type can stand at thousands of paths of one member. */
const MAX_PATHS = 25;
const MAX_VISITS = 20_000;

/** The shallowest paths at which a member holds a type; an output is listed only if no input is. */
export function pathsToType(
  member: Member,
  id: string,
  types: TypeTable,
): { nodes: FieldNode[]; isCutOff: boolean } {
  const holdsType = (field: Field): boolean =>
    leavesOf(field.type).some((leaf) => leaf.kind === "named" && leaf.id === id);
  const found = new Map<string, FieldNode>();
  for (const side of SIDES) {
    const leading = typesLeadingTo(holdsType, side, types);
    const queue = rootNodes(member, side);
    for (const node of queue) {
      if (holdsType(node.field) && !found.has(node.path)) {
        if (found.size === MAX_PATHS) return { nodes: [...found.values()], isCutOff: true };
        found.set(node.path, node);
      }
      if (!objectsIn(node.field.type, types).some((type) => leading.has(type))) continue;
      if (queue.length > MAX_VISITS) return { nodes: [...found.values()], isCutOff: true };
      queue.push(...unvisitedChildNodes(node, types));
    }
  }
  return { nodes: [...found.values()], isCutOff: false };
}
