import { expect, test } from "vitest";
import { arrayOf, named } from "../../../test/support/models";
import { factsForType } from "./literals";

test.each([
  [{ kind: "number" }, { default: "30" }, { default: "30" }],
  [{ kind: "number" }, { default: "30s", beta: true }, { beta: true }],
  [{ kind: "boolean" }, { default: "off" }, undefined],
  [arrayOf("string"), { possibleValues: ["A1"] }, { possibleValues: ["A1"] }],
  [named("Lid"), { default: "JSON", possibleValues: ["JSON"] }, undefined],
])("for %j, of %j there stays %j", (type, facts, kept) => {
  expect(factsForType(facts, type)).toStrictEqual(kept);
});
