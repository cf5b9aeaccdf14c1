import { expect, test } from "vitest";
import { arrayOf, field, mapOf, named, objectType, oneOf } from "../../../test/support/models";
import { BRIDGED, expectRule, potVersion } from "../../../test/support/ruleTester";
import { wrongShape } from "./wrongShape";

const before = potVersion(
  "1.0.0",
  [
    field("lid", named("shed.Lid")),
    field("names", arrayOf("string")),
    field("labels", mapOf("string")),
    field("size", "integer"),
    field("open", "boolean"),
    field("note", oneOf("string", arrayOf("string"))),
  ],
  { types: [objectType("shed.Lid", [field("knob")])] },
);
const check = (args, reports) =>
  expectRule(wrongShape, {
    before,
    language: "python",
    code: `demo.shed.Pot("p", ${args})`,
    reports,
  });

test.each([
  ["«lid»=True", "It must be one object, not a boolean."],
  ['«lid»=[{"knob": "a"}]', "It must be one object, not a list."],
  ['«names»=f"a{load()}"', "It must be a list, not a string."],
  ['«names»=[["a"]]', "Each of its items must be a string, not a list."],
  ['«labels»=["a"]', "It must be a map, not a list."],
  ['«size»="large"', "It must be a whole number, not a string."],
])("%s is refused", (args, sentence) =>
  check(args, [{ message: expect.stringContaining(sentence) }]),
);

test("what the provider converts, what a union takes and what is not known all pass", () =>
  check('size="3", open="true", labels={"a": 1}, note=["a"], names=load(), lid=None', []));

test("a bridged provider takes any document for an input that may be its text", () =>
  expectRule(wrongShape, {
    before: potVersion("1.0.0", [field("policy", oneOf("string", named("shed.Policy")))], {
      ...BRIDGED,
      types: [objectType("shed.Policy", [field("Statement", arrayOf("string"))])],
    }),
    language: "python",
    code: 'demo.shed.Pot("p", policy={"Statement": "one"})',
  }));
