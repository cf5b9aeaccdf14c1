import type { Member } from "../../model/member";
import type { PackageInfo } from "../../model/package";
import type { TypeRef } from "../../model/types";
import { FirstUseList } from "./FirstUseList";
import { likelyIdOfToken, namedById } from "./holderIds";
import type { LaidOutHolder } from "./layOutHolders";
import { mapNamedTypes } from "./mapNamedTypes";
import { FIRST_USE, HOLDER_KINDS, type StoredMember, type StoredNames } from "./storedIndex";

const BLANK: TypeRef = { kind: "named", id: "" };

function storedMember(member: Member): StoredMember {
  const { id, kind, token, terraformName, aliases, deprecated } = member;
  // An alias that differs only in its API version leads to the member without being stored.
  const byLikelyId = new Map(aliases?.map((alias) => [likelyIdOfToken(alias), alias]));
  byLikelyId.delete(id);
  return {
    token,
    terraformName,
    aliases: byLikelyId.size > 0 ? [...byLikelyId.values()] : undefined,
    deprecated: deprecated === undefined ? undefined : true,
    methodOf: kind === "method" ? namedById(id).module : undefined,
  };
}

function storedNamed({ source, expectedId }: LaidOutHolder): StoredNames["holders"]["named"][0] {
  const { id, module, name } = source;
  const parts = namedById(id);
  if (parts.module !== module || parts.name !== name) return { id, module, name };
  return expectedId?.startsWith(id) ? expectedId.length - id.length : id;
}

export function encodeNames(info: PackageInfo, holders: readonly LaidOutHolder[]): StoredNames {
  const stored: StoredNames = {
    info: { name: info.name, sdk: info.sdk },
    names: [],
    shapes: [],
    members: [],
    holders: { kind: [], named: [], slotCount: [] },
    slots: { name: [], shape: [], flags: [] },
    targets: [],
  };
  const typeAt = new Map<string, number>();
  holders.forEach(({ source }, at) => {
    if (!("inputs" in source)) typeAt.set(source.id, at);
  });
  const names = new FirstUseList();
  const shapeAt = new Map<string, number>();
  let firstUnused = 0;

  const addTarget = (id: string): TypeRef => {
    const target = typeAt.get(id);
    if (target === undefined) return { kind: "unresolved", text: id };
    stored.targets.push(target === firstUnused ? FIRST_USE : target + 1);
    if (target === firstUnused) firstUnused++;
    return BLANK;
  };
  const addShape = (type: TypeRef): number => {
    const shape = mapNamedTypes(type, addTarget);
    const isPlain = shape.kind === "string" || shape.kind === "boolean" || shape === BLANK;
    const key = isPlain ? shape.kind : JSON.stringify(shape);
    const at = shapeAt.get(key) ?? stored.shapes.push(shape) - 1;
    shapeAt.set(key, at);
    return at;
  };

  holders.forEach((holder, at) => {
    const { source, slots } = holder;
    firstUnused = Math.max(firstUnused, at + 1);
    if ("inputs" in source) stored.members.push(storedMember(source));
    const kind = source.kind === "enum" ? source.base : source.kind;
    stored.holders.kind.push(HOLDER_KINDS.indexOf(kind === "method" ? "function" : kind));
    stored.holders.named.push(storedNamed(holder));
    stored.holders.slotCount.push(slots.length);
    for (const { field, flags } of slots) {
      stored.slots.name.push(names.refer(field.name));
      stored.slots.shape.push(addShape(field.type));
      stored.slots.flags.push(flags);
    }
  });
  return { ...stored, names: names.texts() };
}
