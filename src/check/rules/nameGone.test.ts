import { test } from "vitest";
import { enumType, field, named } from "../../../test/support/models";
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
