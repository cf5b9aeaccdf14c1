import fc from "fast-check";
import { expect, test } from "vitest";
import {
  arrayOf,
  demoPackage,
  field,
  named,
  objectType,
  oneOf,
  resource,
} from "../../../test/support/models";
import { searcherFor } from "../../../test/support/searcherFor";
import { nearestNode, rootNodes, walkNodes } from "../../model/fieldTree";
import { SIDES, typeTable } from "../../model/types";

const NAMES = ["alpha", "bravo", "delta"];
const TYPE_IDS = ["m.One", "m.Two", "m.Six"];

const reference = fc.constantFrom(...TYPE_IDS).map(named);
const type = fc.oneof(
  fc.constant("string"),
  reference,
  reference.map(arrayOf),
  fc.subarray(TYPE_IDS, { minLength: 2 }).map((ids) => oneOf(...ids.map(named))),
);
const markers = fc.constantFrom({}, { required: true }, { facts: { outputOnly: "(Output)" } });
const fields = fc
  .subarray(NAMES)
  .chain((names) =>
    fc.tuple(...names.map((name) => fc.tuple(type, markers).map((rest) => field(name, ...rest)))),
  );
const sides = fc.oneof(
  fields.map((same) => [same, same]),
  fc.tuple(fields, fields),
);
const packages = fc.tuple(sides, sides, sides, sides).map(([own, ...nested]) =>
  demoPackage(
    [resource("m.Box", ...own)],
    nested.map(([input, output], at) => objectType(TYPE_IDS[at], input, { output })),
  ),
);

test("in any type graph, a name is found at every path that the model walks, with the model's markers", () => {
  const law = fc.property(packages, fc.constantFrom(...NAMES), (pkg, name) => {
    const [member] = pkg.members;
    const types = typeTable(pkg.types);
    const request = { query: name, limit: 10_000, filters: { kind: "resource" } };
    const { results } = searcherFor(pkg).answer(request);
    const paths = results.map((result) => result.path);
    expect(new Set(paths).size).toBe(paths.length);

    const walked = SIDES.flatMap((side) => [...walkNodes(rootNodes(member, side), types)]);
    expect(walked.filter((node) => node.field.name === name && !paths.includes(node.path))).toEqual(
      [],
    );
    for (const { path, found } of results) {
      const node = SIDES.map((side) => nearestNode(rootNodes(member, side), path, types)).find(
        (each) => each?.path === path,
      );
      expect([found.side, found.outputOnly, found.field.type]).toEqual([
        node.side,
        node.outputOnly !== undefined,
        node.field.type,
      ]);
      expect(found.field.required).toBe(node.field.required);
    }
  });
  fc.assert(law, { seed: 5, numRuns: 300 });
});
