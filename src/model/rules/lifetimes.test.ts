import { expect, test } from "vitest";
import { absenceOf, datesOf, datingBetween, datingText, turnText } from "./lifetimes";

const turn = (what, release, after) => ({ what, release, after });

const kiln = {
  turns: [turn("added", "1.2.0")],
  fields: [
    ["heat", {}],
    [
      "vent",
      {
        turns: [turn("added", "1.10.0"), turn("deprecated", "2.3.0"), turn("removed", "3.0.0")],
        fields: [
          ["air_flow", { turns: [turn("added", "2.5.0", "2.0.0"), turn("removed", "3.0.0")] }],
        ],
      },
    ],
  ],
};

test.each([
  ["", "1.1.0", "arrives in 1.2.0"],
  ["vents", "1.9.0", "arrives in 1.10.0"],
  ["vent", "3.0.0", "was removed in 3.0.0"],
  ["vents[0].airFlow", "1.10.0", "arrives between 2.0.0 and 2.5.0"],
  ["vent.0.air_flow", "10.0.0", "was removed in 3.0.0"],
  ["vents", "2.0.0", undefined],
  ["vents.nonsense", "1.0.0", undefined],
])("why %j is absent from %s", (path, version, text) => {
  const found = absenceOf(kiln, path, version);
  expect(found && turnText(found, version)).toBe(text);
});

test("a field's dates are those of the life that a version lies in", () => {
  const releases = (...args) =>
    Object.values(datesOf(kiln, ...args)).map((found) => found && datingText(found));
  expect(releases("heat", "2.0.0", false)).toEqual(["in 1.2.0", undefined, undefined]);
  expect(releases("vents", "2.0.0", false)).toEqual(["in 1.10.0", "in 2.3.0", "in 3.0.0"]);
  expect(releases("vents", "2.4.0", true)).toEqual(["in 1.10.0", "in 2.3.0", "in 3.0.0"]);
  expect(releases("vents.airFlow", "2.2.0", false)[0]).toBe("between 2.0.0 and 2.5.0");
  // The SDK outranks the table.
  expect(releases("vents", "2.4.0", false)[1]).toBeUndefined();
  expect(releases("vents", "4.0.0", false)).toEqual([]);
});

test("a change between two versions is dated only by a turn that lies between them", () => {
  const text = (...args) => datingText(datingBetween(kiln, ...args));
  expect(text("vents", "removed", ["2.0.0", "4.0.0"])).toBe("in 3.0.0");
  expect(text("vents", "removed", ["3.0.0", "4.0.0"])).toBe("between 3.0.0 and 4.0.0");
  expect(text("vents.airFlow", "added", ["2.1.0", "2.9.0"])).toBe("between 2.1.0 and 2.5.0");
});
