import type { Member } from "../../model/member";
import type { Package } from "../../model/package";
import { compareText } from "../../model/text";
import { leavesOf } from "../../model/typeGraph";
import { typeTable, type Field, type NamedType, type TypeRef } from "../../model/types";
import { expectedTypeId } from "./holderIds";
import { Flag } from "./storedIndex";

export interface Slot {
  field: Field;
  flags: number;
}

export interface LaidOutHolder {
  source: Member | NamedType;
  slots: Slot[];
  /** Absent for a member, and for a type that no earlier holder refers to. */
  expectedId?: string;
}

/** What a resource and the function that reads it have in common. */
function topicOf({ module, name }: Member | NamedType): string {
  return `${module} ${name.replace(/^get(?=[A-Z])/, "")}`;
}

function isSameType(a: TypeRef, b: TypeRef): boolean {
  if (a.kind === "named" && b.kind === "named") return a.id === b.id;
  if (a.kind !== b.kind) return false;
  if ("items" in a && "items" in b) return isSameType(a.items, b.items);
  return Object.keys(a).length === 1 || JSON.stringify(a) === JSON.stringify(b);
}

function sharedFlags(field: Field): number {
  return (field.deprecated === undefined ? 0 : Flag.deprecated) | (field.secret ? Flag.secret : 0);
}

function inputFlags(field: Field): number {
  const required = field.required ?? false;
  return (
    Flag.input |
    sharedFlags(field) |
    (required ? Flag.required : 0) |
    ((field.requiredInPython ?? required) === required ? 0 : Flag.pythonInvertsRequired) |
    (field.facts?.outputOnly === undefined ? 0 : Flag.outputOnlyByDocs)
  );
}

function mergeSides(inputs: readonly Field[], outputs: readonly Field[]): Slot[] {
  const slots = inputs.map((field) => ({ field, flags: inputFlags(field) }));
  // Both lists are sorted by name, so one pass pairs them.
  let next = 0;
  for (const field of outputs) {
    while (next < inputs.length && (inputs[next]?.name ?? "") < field.name) next++;
    const input = next < inputs.length ? slots[next] : undefined;
    if (input?.field.name === field.name && isSameType(input.field.type, field.type)) {
      input.flags |= Flag.output;
    } else {
      slots.push({ field, flags: Flag.output | sharedFlags(field) });
    }
  }
  return slots;
}

function slotsOf(source: Member | NamedType): Slot[] {
  if (source.kind === "enum") return [];
  return source.kind === "object"
    ? mergeSides(source.input ?? [], source.output ?? [])
    : mergeSides(source.inputs, source.outputs);
}

/** Puts a package in the stored order, with like things adjacent so that they compress. */
export function layOutHolders(pkg: Package): LaidOutHolder[] {
  const unplaced = new Map(typeTable(pkg.types));
  const holders: LaidOutHolder[] = [];

  const placeWithTypes = (root: Member | NamedType): void => {
    const family: LaidOutHolder[] = [{ source: root, slots: slotsOf(root) }];
    for (const holder of family) {
      holders.push(holder);
      for (const { field } of holder.slots) {
        for (const leaf of leavesOf(field.type)) {
          const type = leaf.kind === "named" ? unplaced.get(leaf.id) : undefined;
          if (!type) continue;
          unplaced.delete(type.id);
          const expectedId = expectedTypeId(holder.source, field.name);
          family.push({ source: type, slots: slotsOf(type), expectedId });
        }
      }
    }
  };

  pkg.members
    .flatMap((member) => [member, ...(member.methods ?? [])])
    .map((member) => ({ member, topic: topicOf(member) }))
    .sort((a, b) => compareText(a.topic, b.topic))
    .forEach(({ member }) => placeWithTypes(member));
  for (const type of unplaced.values()) {
    unplaced.delete(type.id);
    placeWithTypes(type);
  }
  return holders;
}
