import { childNodes, rootNodes, typeRootNodes, type FieldNode } from "../../model/fieldTree";
import { leavesOf } from "../../model/typeGraph";
import type { Field, NamedType, Side } from "../../model/types";
import { mapNamedTypes } from "../index/mapNamedTypes";
import type { Holder, SearchIndex, Slot } from "../index/searchIndex";
import { Flag } from "../index/storedIndex";
import type { FoundField } from "../results";

function toField(index: SearchIndex, slot: Slot, side: Side): Field {
  const targets = slot.targets.values();
  const field: Field = {
    name: index.fieldNames.names[slot.name] ?? "",
    type: mapNamedTypes(slot.shape, () => ({ kind: "named", id: targets.next().value?.id ?? "" })),
  };
  if (slot.flags & Flag.deprecated) field.deprecated = "";
  if (slot.flags & Flag.secret) field.secret = true;
  if (side === "output") return field;
  if (slot.flags & Flag.required) field.required = true;
  if (slot.flags & Flag.pythonInvertsRequired) field.requiredInPython = !field.required;
  if (slot.flags & Flag.outputOnlyByDocs) field.facts = { outputOnly: "" };
  return field;
}

/** A holder as the model has it, but with only the fields of some names. */
function toType(index: SearchIndex, holder: Holder, names: readonly number[]): NamedType {
  const { id, module, name, kind } = holder;
  if (kind !== "object" && kind !== "resource" && kind !== "function") {
    return { kind: "enum", id, module, name, base: kind, values: [] };
  }
  const slots = holder.slots.filter((slot) => names.includes(slot.name));
  const fieldsOn = (side: Side): Field[] =>
    slots.filter((slot) => slot.flags & Flag[side]).map((slot) => toField(index, slot, side));
  return { kind: "object", id, module, name, input: fieldsOn("input"), output: fieldsOn("output") };
}

/**
 * The field at a path, as an input if it is one. The sliver of the graph along the path is handed
 * to the model, so that unions merge and markers follow the same rules as on the member's page.
 */
export function resolveField(
  index: SearchIndex,
  root: Holder,
  path: readonly number[],
): FoundField | undefined {
  const holders = new Map<string, Holder>();
  let level = new Set([root]);
  for (const name of path) {
    const slots = [...level].flatMap((holder) => holder.slots.filter((slot) => slot.name === name));
    level = new Set(slots.flatMap((slot) => slot.targets));
    for (const holder of level) holders.set(holder.id, holder);
  }
  const types = new Map([...holders].map(([id, holder]) => [id, toType(index, holder, path)]));
  const top = toType(index, root, path);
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
    return holder ? [toType(index, holder, [])] : [];
  });
  const outputOnly = node.outputOnly !== undefined;
  return { names, side: node.side, field: node.field, types: named, outputOnly };
}
