import type { Member } from "../../model/member";
import type { Package } from "../../model/package";
import { sameData } from "../../model/plainData";
import { compareText } from "../../model/words/text";
import { typeIdsIn } from "../../model/typeGraph";
import { typeTable, type Field, type NamedType } from "../../model/types";

/** A field on one side, or on both where its name and type agree. */
export interface FieldRow {
  /** The input if there is one, else the output. */
  field: Field;
  input: Field | undefined;
  output: Field | undefined;
}

/** A member or a named type, with its fields. */
export interface Holder {
  owner: Member | NamedType;
  rows: FieldRow[];
}

export function isMember(owner: Member | NamedType): owner is Member {
  return owner.kind !== "object" && owner.kind !== "enum";
}

/** Both lists are sorted by name, so one pass pairs them and keeps each one's order. */
function pairSides(inputs: readonly Field[] = [], outputs: readonly Field[] = []): FieldRow[] {
  const rows: FieldRow[] = [];
  let next = 0;
  const takeOutputsBefore = (name?: string): void => {
    for (let output = outputs[next]; output; output = outputs[++next]) {
      if (name !== undefined && output.name >= name) return;
      rows.push({ field: output, input: undefined, output });
    }
  };
  for (const input of inputs) {
    takeOutputsBefore(input.name);
    const output = outputs[next];
    const isShared = output?.name === input.name && sameData(input.type, output.type);
    if (isShared) next++;
    rows.push({ field: input, input, output: isShared ? output : undefined });
  }
  takeOutputsBefore();
  return rows;
}

function holderOf(owner: Member | NamedType): Holder {
  if (isMember(owner)) return { owner, rows: pairSides(owner.inputs, owner.outputs) };
  return { owner, rows: owner.kind === "enum" ? [] : pairSides(owner.input, owner.output) };
}

/** Sorts a resource beside the function that reads it, and types that no member reaches last. */
export function storageKey(owner: Member | NamedType): string {
  const topic = owner.name.replace(/^get(?=[A-Z])/, "");
  return isMember(owner) ? `0 ${owner.module} ${topic} ${owner.id}` : `1 ${owner.id}`;
}

/** The stored order: each member, then the types that it is the first to reach. */
export function layOut({ members, types }: Pick<Package, "members" | "types">): Holder[] {
  const unplaced = new Map(typeTable(types));
  const holders: Holder[] = [];

  function placeWithTypes(root: Member | NamedType): void {
    const family = [holderOf(root)];
    for (const holder of family) {
      holders.push(holder);
      for (const { field } of holder.rows) {
        for (const id of typeIdsIn(field.type)) {
          const type = unplaced.get(id);
          if (type) family.push(holderOf(type));
          unplaced.delete(id);
        }
      }
    }
  }

  members
    .flatMap((member) => [member, ...(member.methods ?? [])])
    .map((member) => ({ member, key: storageKey(member) }))
    .sort((a, b) => compareText(a.key, b.key))
    .forEach(({ member }) => placeWithTypes(member));
  for (const type of unplaced.values()) {
    unplaced.delete(type.id);
    placeWithTypes(type);
  }
  return holders;
}
