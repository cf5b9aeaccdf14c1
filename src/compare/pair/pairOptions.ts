import { objectsIn } from "../../model/typeGraph";
import type { Field, ObjectType, Side, TypeRef } from "../../model/types";
import type { Context } from "./evidence";
import { pairUp, type Clue, type Pairing } from "./pairUp";

const fieldsOf = (type: ObjectType, side: Side): Field[] => type[side] ?? [];

/** Whether at least half of the smaller type's field names are in the other. */
export function shareFields(before: ObjectType, after: ObjectType, side: Side): boolean {
  const names = new Set(fieldsOf(before, side).map(({ name }) => name));
  const fields = fieldsOf(after, side);
  const shared = fields.filter(({ name }) => names.has(name)).length;
  return shared * 2 >= Math.min(names.size, fields.length);
}

function constantsOf(type: ObjectType, side: Side): string {
  return fieldsOf(type, side)
    .flatMap(({ name, constant }) => (constant === undefined ? [] : `${name}=${constant}`))
    .join();
}

function cluesOn(side: Side): Clue<ObjectType, "match">[] {
  const clue = (key: (type: ObjectType) => string): Clue<ObjectType, "match"> => ({
    name: "match",
    keys: (type) => [key(type)].filter((text) => text !== ""),
  });
  const sameConstants = (a: ObjectType, b: ObjectType): boolean =>
    constantsOf(a, side) === constantsOf(b, side);
  const fieldNames = (type: ObjectType): string =>
    fieldsOf(type, side)
      .map(({ name }) => name)
      .join();
  return [
    clue(({ id }) => id),
    clue((type) => constantsOf(type, side)),
    clue(({ name }) => name),
    { ...clue(fieldNames), fits: sameConstants },
    { ...clue(() => "any"), fits: (a, b) => sameConstants(a, b) && shareFields(a, b, side) },
  ];
}

/** Pairs the object types of two fields. If each has just one, they pair whatever their names. */
export function pairOptions(
  before: TypeRef,
  after: TypeRef,
  { oldTypes, newTypes, side }: Context,
): Pairing<ObjectType, "match"> {
  const olds = objectsIn(before, oldTypes);
  const news = objectsIn(after, newTypes);
  const [old] = olds;
  const [next] = news;
  if (old && next && olds.length === 1 && news.length === 1) {
    return { pairs: [{ before: old, after: next, clue: "match" }], removed: [], added: [] };
  }
  // Types of one name from two modules are paired by position, for want of any other clue.
  const samePlace: Clue<ObjectType, "match"> = {
    name: "match",
    keys: (type, version) => [`${type.name} ${(version === "before" ? olds : news).indexOf(type)}`],
  };
  return pairUp(olds, news, [...cluesOn(side), samePlace]);
}
