import { decodeHolders, type GraphOutline } from "../../format/graph/graph";
import { isMember, type FieldRow, type Holder } from "../../format/graph/holders";
import { positionsIn } from "../../format/graph/textColumn";
import { outputOnlyMarker } from "../../model/fieldTree";
import { ALL_LANGUAGES } from "../../model/language";
import { resourceOfMethod, type Member } from "../../model/member";
import type { Knowledge } from "../../model/package";
import { canReplace, fieldReplacement } from "../../model/rules/nodeFacts";
import { typeIdsIn } from "../../model/typeGraph";
import { isRequiredIn, type Named, type NamedType } from "../../model/types";
import type { Renown } from "./renown";

/** A holder of the stored graph, linked to those above and beneath it. */
export interface LinkedHolder extends Pick<Named, "id" | "module" | "name"> {
  at: number;
  /** A method counts as a function. */
  kind: "resource" | "function" | "type";
  owner: Member | NamedType;
  member: Member | undefined;
  /** For a method, the id of its resource. Members have many shapes, so loops over all avoid them. */
  methodOf: string | undefined;
  /** An index into the modules. */
  moduleAt: number;
  slots: Slot[];
  /** Those of its slots that have targets. */
  branches: Slot[];
  /** The slots whose type holds this one. */
  parents: Slot[];
  /** Present where paths start: on a member, and on a type that no member reaches. */
  root: Root | undefined;
  /** Whether it is, or holds, a type that holds itself. */
  recursive: boolean;
  /** The least that a root and the path from it to here can cost. */
  leastCost: number;
}

export interface Root extends Renown {
  cost: number;
  /** From 0 to 1, and lowest for a large member of a large module, which is the likelier meant. */
  obscurity: number;
}

/** A row of a holder: one field, on one side or both. */
export interface Slot {
  at: number;
  holder: LinkedHolder;
  row: FieldRow;
  /** An index into the field names. */
  name: number;
  /** A sum of `Flag`s. Ranking tests them for every path, so they are worked out ahead. */
  flags: number;
  /** One for each named type in the field's type. */
  targets: LinkedHolder[];
}

/** Where a slot has both sides, the other flags are those of its input. */
export const Flag = {
  input: 1,
  output: 2,
  required: 4,
  outputOnly: 8,
  deprecated: 16,
  replaces: 32,
} as const;

export const BOTH_SIDES = Flag.input | Flag.output;

function flagsOf({ field, input, output }: FieldRow, isNested: boolean, knows: Knowledge): number {
  return (
    (input ? Flag.input : 0) |
    (output ? Flag.output : 0) |
    // In some language.
    (input && ALL_LANGUAGES.some((language) => isRequiredIn(language, input)) ? Flag.required : 0) |
    (input && canReplace(fieldReplacement(input, knows)) ? Flag.replaces : 0) |
    (input && outputOnlyMarker(input, isNested) !== undefined ? Flag.outputOnly : 0) |
    (field.deprecated === undefined ? 0 : Flag.deprecated)
  );
}

function unlinked({ owner }: Holder, at: number): LinkedHolder {
  const { id, module, name } = owner;
  const member = isMember(owner) ? owner : undefined;
  const kind = !member ? "type" : member.kind === "resource" ? "resource" : "function";
  return {
    id,
    module,
    name,
    at,
    kind,
    owner,
    member,
    methodOf: member?.kind === "method" ? resourceOfMethod(member) : undefined,
    moduleAt: 0,
    slots: [],
    branches: [],
    parents: [],
    root: undefined,
    recursive: true,
    leastCost: Infinity,
  };
}

const NO_TARGETS: LinkedHolder[] = [];

export function linkGraph(outline: GraphOutline): { holders: LinkedHolder[]; slots: Slot[] } {
  const stored = decodeHolders(outline);
  const holders = stored.map(unlinked);
  const types = new Map(holders.filter(({ member }) => !member).map((type) => [type.id, type]));
  const nextName = positionsIn(outline.names);
  const slots: Slot[] = [];
  for (const holder of holders) {
    for (const row of stored[holder.at]?.rows ?? []) {
      const ids = typeIdsIn(row.field.type);
      const targets = ids.length === 0 ? NO_TARGETS : ids.flatMap((id) => types.get(id) ?? []);
      const flags = flagsOf(row, !holder.member, outline.info.knows);
      const slot: Slot = { at: slots.length, holder, row, name: nextName(), flags, targets };
      slots.push(slot);
      holder.slots.push(slot);
      if (targets.length > 0) holder.branches.push(slot);
      for (const target of targets) target.parents.push(slot);
    }
  }
  return { holders, slots };
}
