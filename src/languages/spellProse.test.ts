import { expect, test } from "vitest";
import { field, named } from "../../test/support/models";
import { typeTable } from "../model/types";
import { spellProse } from "./spellProse";

const lid = {
  kind: "object",
  id: "Lid",
  input: [field("topCoat", "string"), field("inner", named("Lid"))],
};
const member = {
  inputs: [
    field("potLids", named("Lid"), { rules: { terraformName: "pot_lid" } }),
    field("woodChips", "boolean"),
    field("fuel", "string", { facts: { doubtfulValues: ["woodChips"] } }),
    field("orderBy", "string"),
    field("lambda", "string"),
  ],
  outputs: [],
};
const spell = (text, language, name) =>
  spellProse({ text }, language, {
    member,
    types: typeTable([lid]),
    field: member.inputs.find((each) => each.name === name),
  });

test.each([
  ["Needs `topCoat`, or potLids.", "Needs `top_coat`, or pot_lids."],
  [
    "See `potLids[0].inner.topCoat` and 'topCoat'.",
    "See `pot_lids[0].inner.top_coat` and 'top_coat'.",
  ],
  ['Write `topCoat = "potLids"`.', 'Write `top_coat = "potLids"`.'],
  ["[topCoat](https://x.test/topCoat#potLids)", "[top_coat](https://x.test/topCoat#potLids)"],
])("%j is %j in Python, and back", (typescript, python) => {
  expect(spell(typescript, "python")).toBe(python);
  expect(spell(python, "typescript")).toBe(typescript);
});

test("Terraform's name becomes the SDK's", () => {
  expect(spell("Each `pot_lid`.", "typescript")).toBe("Each `potLids`.");
});

test.each([
  "A lambda, a `sideCoat` and api.topCoat.",
  "Burns `woodChips`.",
  'Say "topCoat".',
  "Possible values are: `plain`, `topCoat` or `potLids`.",
  "Valid values:\n* `plain`: None.\n* `topCoat`: One.",
  "Defaults to `topCoat`.",
  "As in pots/{potLids}/topCoat/1, <topCoat>, `topCoat desc` or --topCoat=1.",
  "Like so:\n\n```yaml\nkind: Pot\ntopCoat: 1\n```",
])("%j names no field", (text) => {
  expect(spell(text, "python")).toBe(text);
});

test("a field that takes names as its value keeps them", () => {
  expect(spell("Sorts by `topCoat`.", "python", "orderBy")).toBe("Sorts by `topCoat`.");
});

test("a doubtful value gets a note", () => {
  expect(spell("Its fuel.", "typescript", "fuel")).toMatch(
    /^Its fuel\.\n\n> .*`woodChips` may be `wood_chips`\.$/,
  );
});
