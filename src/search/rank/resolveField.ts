import { childNodes, rootNodes, typeRootNodes, type FieldNode } from "../../model/fieldTree";
import { leavesOf } from "../../model/typeGraph";
import type { Field, NamedType, Side } from "../../model/types";
import type { LinkedHolder } from "../index/linkedGraph";
import type { SearchIndex } from "../index/searchIndex";
import type { FoundField } from "../results";

/** A holder as the model has it, but with only the fields of some names. */
function toType({ owner, slots }: LinkedHolder, names: readonly number[]): NamedType {
  if (owner.kind === "enum") return owner;
  const { id, module, name } = owner;
  const rows = slots.filter((slot) => names.includes(slot.name)).map(({ row }) => row);
  const fieldsOn = (side: Side): Field[] => rows.flatMap((row) => row[side] ?? []);
  return { kind: "object", id, module, name, input: fieldsOn("input"), output: fieldsOn("output") };
}

/**
 * The field at a path, as an input if it is one. The sliver of the graph along the path is handed
 * to the model, so that unions merge and markers follow the same rules as on the member's page.
 */
export function resolveField(
  index: SearchIndex,
  root: LinkedHolder,
  path: readonly number[],
): FoundField | undefined {
  const holders = new Map<string, LinkedHolder>();
  let level = new Set([root]);
  for (const name of path) {
    const slots = [...level].flatMap((holder) => holder.slots.filter((slot) => slot.name === name));
    level = new Set(slots.flatMap((slot) => slot.targets));
    for (const holder of level) holders.set(holder.id, holder);
  }
  const types = new Map([...holders].map(([id, holder]) => [id, toType(holder, path)]));
  const top = toType(root, path);
  if (top.kind !== "object") return undefined;
  const names = path.map((name) => index.fieldNames.names[name] ?? "");

  const nodeOn = (side: Side): FieldNode | undefined => {
    let nodes = root.member
      ? rootNodes({ inputs: top.input ?? [], outputs: top.output ?? [] }, side)
      : typeRootNodes(top, side);
    let node: FieldNode | undefined;
    for (const name of names) {
      if (node) nodes = childNodes(node, types);
      node = nodes.find(({ field }) => field.name === name);
      if (!node) break;
    }
    return node;
  };
  const node = nodeOn("input") ?? nodeOn("output");
  if (!node) return undefined;
  const named = leavesOf(node.field.type).flatMap((leaf) => {
    const holder = leaf.kind === "named" ? holders.get(leaf.id) : undefined;
    return holder ? [toType(holder, [])] : [];
  });
  const outputOnly = node.outputOnly !== undefined;
  return { names, side: node.side, field: node.field, types: named, outputOnly };
}
