import { expect, test } from "vitest";
import {
  arrayOf,
  enumType,
  field,
  func,
  mapOf,
  named,
  objectType,
  oneOf,
  resource,
} from "../../test/support/models";
import { enumsIn, objectsIn, reachableTypes, typeRefsOf, unionOf } from "./typeGraph";
import { typeTable } from "./types";

const ids = (types) => types.map(({ id }) => id);
const types = typeTable([
  objectType("B", [field("a", arrayOf(named("A")))]),
  objectType("A", [field("b", named("B"))], { output: [field("size", named("Size"))] }),
  objectType("Apart", []),
  enumType("Size", ["big"]),
]);

test("lists, maps and unions are looked through, and each type is given once", () => {
  const type = mapOf(oneOf(named("A"), arrayOf(named("A")), named("Size"), named("Gone")));
  expect([ids(objectsIn(type, types)), ids(enumsIn(type, types))]).toEqual([["A"], ["Size"]]);
});

test("reachable types follow both sides, and cycles end", () => {
  expect(ids(reachableTypes([named("B")], types))).toEqual(["A", "B", "Size"]);
});

test("a chain too long for the call stack is followed to its end", () => {
  const chain = Array.from({ length: 30_000 }, (_, at) =>
    objectType(`T${at}`, [field("next", named(`T${at + 1}`))]),
  );
  expect(reachableTypes([named("T0")], typeTable(chain))).toHaveLength(chain.length);
});

test("a member's references include its config and methods", () => {
  const methods = [func("Pot.fill", [], [], { returns: named("C") })];
  const pot = resource("Pot", [field("a", named("A"))], [], {
    config: [field("b", named("B"))],
    methods,
  });
  expect(ids(typeRefsOf(pot))).toEqual(["A", "B", "C"]);
});

test("a union is flat, and one option stands for itself", () => {
  expect(unionOf([oneOf("string", "number"), { kind: "string" }])).toEqual(
    oneOf("string", "number"),
  );
  expect(unionOf([named("A"), named("A")])).toEqual(named("A"));
});
