import { compareText } from "../../model/text";
import { leavesOf } from "../../model/typeGraph";
import type { Named, TypeRef } from "../../model/types";
import { edgesOf, type Edges } from "../match/reachCoverage";
import type { FoundField } from "../results";
import { Dictionary, Memo } from "./Dictionary";
import { resolveFirstUses } from "./FirstUseList";
import { expectedTypeId, namedById } from "./holderIds";
import { markRecursive, markRoots } from "./markHolders";
import { FIRST_USE, HOLDER_KINDS, type HolderKind, type StoredMember, type StoredNames } from "./storedIndex";

export interface Holder extends Named {
  at: number;
  kind: HolderKind;
  member: StoredMember | undefined;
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

export interface Root {
  cost: number;
  /** From 0 to 1, and lowest for a large member of a large module, which is the likelier meant. */
  obscurity: number;
}

export interface Slot {
  at: number;
  holder: Holder;
  /** An index into the field names. */
  name: number;
  flags: number;
  shape: TypeRef;
  /** One for each named type in the shape. */
  targets: Holder[];
}

/** The type graph of one version, linked both ways, with a dictionary for each kind of name. */
export interface SearchIndex {
  info: StoredNames["info"];
  holders: Holder[];
  slots: Slot[];
  edges: Edges;
  roots: Holder[];
  types: Holder[];
  slotsByName: Slot[][];
  fieldNames: Dictionary;
  /** In the order of `roots`. */
  rootNames: Dictionary;
  rootIds: Dictionary;
  /** In the order of `types`. */
  typeNames: Dictionary;
  modules: Dictionary;
  /** The same without their API versions, so that `cloud run` is all of `cloudrunv2`. */
  unversionedModules: Dictionary;
  resolved: Memo<FoundField | undefined>;
}

const API_VERSION = /(?<=.)v\d[a-z\d]{0,16}$/;

const NO_TARGETS: Holder[] = [];

function decodeGraph(stored: StoredNames): Pick<SearchIndex, "holders" | "slots"> {
  const members = stored.members.values();
  const holders = stored.holders.named.map((named, at): Holder => {
    const kind = HOLDER_KINDS[stored.holders.kind[at] ?? 0] ?? "object";
    const member = kind === "resource" || kind === "function" ? members.next().value : undefined;
    const { id, module, name } =
      typeof named === "object" ? named : namedById(typeof named === "string" ? named : "");
    return {
      id,
      module,
      name,
      at,
      kind,
      member,
      moduleAt: 0,
      slots: [],
      branches: [],
      parents: [],
      root: undefined,
      recursive: true,
      leastCost: Infinity,
    };
  });

  const nameOfSlot = resolveFirstUses(stored.slots.name);
  const blanks = stored.shapes.map((shape) => leavesOf(shape).filter((t) => t.kind === "named"));
  const references = stored.targets.values();
  const slots: Slot[] = [];
  let firstUnused = 0;

  const linkNextTarget = (slot: Slot): Holder => {
    const reference = references.next().value ?? FIRST_USE;
    const target = holders[reference === FIRST_USE ? firstUnused++ : reference - 1];
    if (!target) throw new Error("The search index refers to a type that it does not hold.");
    const dropped = stored.holders.named[target.at];
    if (reference === FIRST_USE && typeof dropped === "number") {
      const expected = expectedTypeId(slot.holder, stored.names[slot.name] ?? "");
      Object.assign(target, namedById(expected.slice(0, expected.length - dropped)));
    }
    target.parents.push(slot);
    return target;
  };

  for (const holder of holders) {
    firstUnused = Math.max(firstUnused, holder.at + 1);
    for (let left = stored.holders.slotCount[holder.at] ?? 0; left > 0; left--) {
      const at = slots.length;
      const shape = stored.slots.shape[at] ?? 0;
      const slot: Slot = {
        at,
        holder,
        name: nameOfSlot[at] ?? 0,
        flags: stored.slots.flags[at] ?? 0,
        shape: stored.shapes[shape] ?? { kind: "any" },
        targets: NO_TARGETS,
      };
      if (blanks[shape]?.length) slot.targets = blanks[shape].map(() => linkNextTarget(slot));
      slots.push(slot);
      holder.slots.push(slot);
      if (slot.targets.length > 0) holder.branches.push(slot);
    }
  }
  return { holders, slots };
}

export function decodeIndex(stored: StoredNames): SearchIndex {
  const { holders, slots } = decodeGraph(stored);
  markRecursive(holders);
  const slotsByName = stored.names.map((): Slot[] => []);
  for (const slot of slots) slotsByName[slot.name]?.push(slot);
  const moduleNames = new Set(holders.map((holder) => holder.module));
  const modules = new Dictionary([...moduleNames].sort(compareText));
  const moduleAt = new Map(modules.names.map((name, at) => [name, at]));
  for (const holder of holders) holder.moduleAt = moduleAt.get(holder.module) ?? 0;
  const roots = markRoots(holders);
  const types = holders.filter((holder) => !holder.member);
  return {
    info: stored.info,
    holders,
    slots,
    edges: edgesOf(holders),
    roots,
    types,
    slotsByName,
    fieldNames: new Dictionary(stored.names),
    rootNames: new Dictionary(roots.map((root) => root.name)),
    rootIds: new Dictionary(roots.map((root) => root.id)),
    typeNames: new Dictionary(types.map((type) => type.name)),
    modules,
    resolved: new Memo(10_000),
    unversionedModules: new Dictionary(modules.names.map((name) => name.replace(API_VERSION, ""))),
  };
}
