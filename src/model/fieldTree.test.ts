import fc from "fast-check";
import { expect, test } from "vitest";
import {
  arrayOf,
  field,
  mapOf,
  named,
  objectType,
  oneOf,
  resource,
} from "../../test/support/models";
import { lineageOf, nearestNode, rootNodes, walkNodes } from "./fieldTree";
import { SIDES, typeTable } from "./types";

const walk = (member, side, types, depth) => [
  ...walkNodes(rootNodes(member, side), typeTable(types), depth),
];
const evidence = (nodes) => Object.fromEntries(nodes.map((node) => [node.path, node.outputOnly]));
const marked = { facts: { outputOnly: "(Output)" } };

test("output-only comes from the schema, the docs or an ancestor, and never from a required input", () => {
  const types = [
    objectType("Lid", [
      field("colour"),
      field("must", "string", { ...marked, required: true }),
      field("state", named("State"), marked),
    ]),
    objectType("State", [field("age")]),
  ];
  const lid = field("lid", named("Lid"), marked);
  const pot = resource("Pot", [lid], [lid, field("status", named("State"))]);
  const ofInputs = {
    lid: undefined,
    "lid.colour": undefined,
    "lid.must": undefined,
    "lid.state": { from: "docs", marker: "(Output)" },
    "lid.state.age": { from: "ancestor", path: "lid.state" },
  };
  expect(evidence(walk(pot, "input", types))).toStrictEqual(ofInputs);
  expect(evidence(walk(pot, "output", types))).toStrictEqual({
    ...ofInputs,
    status: { from: "schema" },
    "status.age": { from: "ancestor", path: "status" },
  });
});

test("a union's options merge, and a field is required only where all of them require it", () => {
  const kind = (constant) => field("kind", "string", { required: true, constant });
  const types = [
    objectType("A", [kind("a"), field("size", "string", { required: true })]),
    objectType("B", [kind("b"), field("size", "number")]),
  ];
  const pot = resource("Pot", [field("x", oneOf(named("A"), named("B")))]);
  expect(
    walk(pot, "input", types)
      .slice(1)
      .map((node) => node.field),
  ).toEqual([
    field("kind", "string", { required: true }),
    field("size", oneOf("string", "number")),
  ]);
});

const rule = [objectType("Rule", [field("a.b"), field("not", named("Rule"))])];
const ruled = resource("Pot", [field("rule", named("Rule"))]);

test("a walk does not enter a type again on its own path, and stops at a given depth", () => {
  expect(walk(ruled, "input", rule).map(({ path }) => path)).toEqual([
    "rule",
    "rule.a.b",
    "rule.not",
  ]);
  expect(walk(ruled, "input", rule, 1).map(({ path }) => path)).toEqual(["rule"]);
});

test.each([
  ["rule.not.not.a.b", "rule.not.not.a.b"],
  ["rule.not.gone.deeper", "rule.not"],
  ["rules", undefined],
])("the node nearest to %s is %s", (path, nearest) => {
  expect(nearestNode(rootNodes(ruled, "input"), path, typeTable(rule))?.path).toBe(nearest);
});

test("every traversal of a recursive type ends, with paths that are distinct and can be found", () => {
  const IDS = ["A", "B", "C", "D"];
  const ref = fc.constantFrom(...IDS).map(named);
  const type = fc.oneof(
    ref,
    ref.map(arrayOf),
    ref.map(mapOf),
    fc.tuple(ref, ref).map((refs) => oneOf(...refs)),
  );
  const fields = fc
    .array(type, { maxLength: 3 })
    .map((all) => all.map((t, at) => field(`f${at}`, t)));
  fc.assert(
    fc.property(fc.tuple(...IDS.map(() => fields)), fields, (declared, own) => {
      const types = IDS.map((id, at) => objectType(id, declared[at]));
      const pot = resource("Pot", own, own);
      for (const side of SIDES) {
        const nodes = walk(pot, side, types, IDS.length + 2);
        expect(nodes.every(({ depth }) => depth <= IDS.length + 1)).toBe(true);
        expect(new Set(nodes.map(({ path }) => path)).size).toBe(nodes.length);
        for (const node of nodes) {
          const found = nearestNode(rootNodes(pot, side), node.path, typeTable(types));
          expect(lineageOf(found).map(({ path }) => path)).toEqual(
            lineageOf(node).map(({ path }) => path),
          );
        }
      }
    }),
    { seed: 7, numRuns: 100 },
  );
});
