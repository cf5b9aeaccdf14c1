import { expect, test } from "vitest";
import {
  countIn,
  listIn,
  rangeIn,
  relationIn,
  withoutSetItems,
} from "../../scripts/rules/asking/complaints";

test.each([
  [
    'Conflicting configuration arguments\n"vent.0.fan": conflicts with vent.0.flap',
    { relation: "conflictsWith", owner: "vent.fan", paths: ["vent.flap"] },
  ],
  [
    'Invalid combination of arguments\n"gas": one of `gas,wood` must be specified',
    { relation: "exactlyOneOf", owner: "gas", paths: ["gas", "wood"] },
  ],
  [
    'Missing required argument\n"gas": one of `gas,wood` must be specified',
    { relation: "atLeastOneOf", owner: "gas", paths: ["gas", "wood"] },
  ],
  [
    'Invalid\nNo attribute specified when one (and only one) of [vent[Value({"fan":"a b"})].fan.<.flap] is required',
    { relation: "exactlyOneOf", owner: "vent.fan", paths: ["vent.flap"] },
  ],
  ["Invalid\nAt least one attribute out of [gas,wood] must be specified as true", undefined],
  [
    "Invalid\nThese attributes cannot be configured together: [gas,vent[0].fan]",
    { relation: "conflictsWith", paths: ["gas", "vent.fan"] },
  ],
  ['Invalid\nAttribute "gas" must be specified when "fuel" is "gas".', undefined],
])("reads the relation in %j", (text, relation) => {
  expect(relationIn({ text: withoutSetItems(text), path: "vent" })).toEqual(relation);
});

test("a list without quotes is marked, since a value may hold a space", () => {
  expect(listIn('expected fuel to be one of ["dry wood" "gas"], got x')).toEqual({
    values: ["dry wood", "gas"],
    isQuoted: true,
  });
  expect(listIn("Given Value: x\nValid Values: [dry wood gas]").isQuoted).toBe(false);
});

test("a string's length is no range, and a count is none either", () => {
  expect(rangeIn("expected heat to be in the range (-1 - 0.500000), got 9")).toEqual({
    min: -1,
    max: 0.5,
  });
  expect(rangeIn("Attribute name string length must be between 1 and 9, got: 12")).toBeUndefined();
  const count = "Attribute vents list must contain at most 4 elements, got: 11";
  expect([rangeIn(count), countIn(count)]).toEqual([undefined, { max: 4 }]);
});
