import { childNodes, rootNodes, typeRootNodes, type FieldNode } from "../../model/fieldTree";
import { BASE_LANGUAGE } from "../../model/language";
import { canReplace, effectiveType, replacementOf } from "../../model/rules/nodeFacts";
import { triggerOf } from "../../model/rules/replacementWords";
import { leavesOf } from "../../model/typeGraph";
import { isRequiredIn, type Field, type NamedType, type Side } from "../../model/types";
import { Flag, type LinkedHolder, type Slot } from "../index/linkedGraph";
import type { SearchIndex } from "../index/searchIndex";
import { allowsDeprecation, type Filters } from "../query/filters";
import { ownerOf, type FoundField, type SearchResult } from "../results";

/** A holder as the model has it, but with only the fields of some names. */
function toType({ owner, slots }: LinkedHolder, names: readonly number[]): NamedType {
  if (owner.kind === "enum") return { ...owner, values: [] };
  const { id, module, name } = owner;
  const rows = slots.filter((slot) => names.includes(slot.name)).map(({ row }) => row);
  const fieldsOn = (side: Side): Field[] => rows.flatMap((row) => row[side] ?? []);
  return { kind: "object", id, module, name, input: fieldsOn("input"), output: fieldsOn("output") };
}

/**
 * The field at a path, as an input if it is one. The sliver of the graph along the path is handed
 * to the model, so that unions merge and markers follow the same rules as on the member's page.
 */
function resolveField(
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
  const field = { ...node.field, type: effectiveType(node) };
  const replacement = root.member && replacementOf(node, root.member.kind, index.info.knows);
  const trigger = replacement && triggerOf(node, index.typeTable, index.info.knows);
  return { names, side: node.side, field, types: named, outputOnly, replacement, trigger };
}

/** A quick test of a field's last step, which spares resolving most of what the filters leave out. */
export function mayBeAllowed(filters: Filters, { flags }: Slot): boolean {
  if (filters.required && !(flags & Flag.required)) return false;
  if (filters.replaces && !(flags & Flag.replaces)) return false;
  return allowsDeprecation(filters, (flags & Flag.deprecated) !== 0);
}

function allowsField(
  filters: Filters,
  { field, side, outputOnly, replacement }: FoundField,
): boolean {
  if (filters.required && !isRequiredIn(filters.language ?? BASE_LANGUAGE, field)) return false;
  if ((filters.settable || filters.required) && side !== "input") return false;
  if (filters.settable && outputOnly) return false;
  if (filters.replaces && !canReplace(replacement)) return false;
  return allowsDeprecation(filters, field.deprecated !== undefined);
}

/** A result but for how it matched. Undefined where the filters leave the field out. */
export function fieldResult(
  index: SearchIndex,
  root: LinkedHolder,
  path: readonly number[],
  filters: Filters,
): (Pick<SearchResult, "owner" | "path"> & { found: FoundField }) | undefined {
  const found = index.resolved.get(`${root.at} ${path.join()}`, () =>
    resolveField(index, root, path),
  );
  if (!found || !allowsField(filters, found)) return undefined;
  return { owner: ownerOf(root, index.info.name), path: found.names.join("."), found };
}
