import { test } from "vitest";
import { enumType, field, named, objectType } from "../../../test/support/models";
import { expectRule, potVersion } from "../../../test/support/ruleTester";
import { nameGone } from "./nameGone";

const version = (number, values) =>
  potVersion(number, [field("glaze", named("shed.Glaze"))], {
    types: [enumType("shed.Glaze", values)],
  });

test("an enum's member that is gone is breaking", () =>
  expectRule(nameGone, {
    before: version("1.0.0", ["Matt", "Gloss"]),
    after: version("2.0.0", ["Gloss"]),
    code: "demo.shed.Glaze.«Matt»; demo.shed.Glaze.Gloss;",
    reports: [{ message: "`shed.Glaze.Matt`: Removed from the enum." }],
  }));

test("a block's renamed class is rewritten", () => {
  const holding = (number, id) =>
    potVersion(number, [field("lid", named(id))], { types: [objectType(id, [field("knob")])] });
  return expectRule(nameGone, {
    before: holding("1.0.0", "shed.PotCover"),
    after: holding("2.0.0", "shed.PotLid"),
    language: "python",
    code: 'demo.shed.Pot("p", lid=demo.shed.«PotCoverArgs»(knob="a"))',
    reports: [{ message: "`shed.PotCoverArgs`: Renamed. Write `PotLidArgs` instead." }],
    fixed: 'demo.shed.Pot("p", lid=demo.shed.PotLidArgs(knob="a"))',
  });
});
