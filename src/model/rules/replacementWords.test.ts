import { expect, test } from "vitest";
import { field, named, objectType, resource } from "../../../test/support/models";
import { rootNodes } from "../fieldTree";
import { typeTable } from "../types";
import { lacksAllRules, replacementMark } from "./replacementWords";

const KNOWS = { replacement: false };
const fixed = { rules: { replaces: true } };
const types = typeTable([
  objectType("Door", [field("hinge", "string", fixed), field("paint", "string", { rules: {} })]),
  objectType("Wall", [
    field("brick", "string", fixed),
    field("id", "string", { rules: { outputOnly: true } }),
  ]),
]);

const labels = (member) =>
  rootNodes(member, "input").map((node) => replacementMark(node, member, types, KNOWS)?.label);

test("no, unknown, a condition and each kind of block look different", () => {
  const kiln = resource("Kiln", [
    field("door", named("Door"), fixed),
    field("fuel"),
    field("heat", "integer", { rules: {} }),
    field("size", "integer", { rules: { replacesWhen: "decreased" } }),
    field("wall", named("Wall"), fixed),
  ]);
  expect(labels(kiln)).toEqual([
    "replaces if added or removed",
    "replacement unknown",
    undefined,
    "replaces if decreased",
    "replaces",
  ]);
  expect(lacksAllRules(kiln, KNOWS)).toBe(false);
});

test("where nothing is known, that is said of the resource and not of each row", () => {
  const kiln = resource("Kiln", [field("fuel")]);
  expect([labels(kiln), lacksAllRules(kiln, KNOWS)]).toEqual([[undefined], true]);
});
