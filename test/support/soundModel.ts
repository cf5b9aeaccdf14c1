import { expect } from "vitest";
import { leavesOf, typeRefsOf } from "../../src/model/typeGraph";

/** What the rest of the product takes for granted in any reader's result. */
export function expectSoundModel({ members, types }) {
  const idsOf = (list) => list.map(({ id }) => id);
  for (const ids of [idsOf(members), idsOf(types)]) expect(ids).toEqual([...new Set(ids)].sort());

  const known = {
    named: new Set(idsOf(types)),
    resource: new Set(idsOf(members.filter(({ kind }) => kind === "resource"))),
  };
  const nestedFields = types.flatMap(({ input = [], output = [] }) => [...input, ...output]);
  const refs = [...members.flatMap(typeRefsOf), ...nestedFields.map(({ type }) => type)];
  expect(refs.flatMap(leavesOf).filter(({ kind, id }) => known[kind]?.has(id) === false)).toEqual(
    [],
  );
}
