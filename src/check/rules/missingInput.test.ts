import { test } from "vitest";
import { arrayOf, field, func, named, objectType } from "../../../test/support/models";
import { expectRule, potVersion } from "../../../test/support/ruleTester";
import { missingInput } from "./missingInput";

const required = { required: true };
const before = potVersion(
  "1.0.0",
  [
    field("glaze", "string", required),
    field("size", "number", { ...required, default: 1 }),
    field("feet", arrayOf(named("shed.Foot"))),
  ],
  { types: [objectType("shed.Foot", [field("toeCount", "number", required), field("shoe")])] },
);

test("a required input is missed at the call, and at each item that lacks it", () =>
  expectRule(missingInput, {
    before,
    language: "python",
    code: 'demo.shed.«Pot»("p", feet=[{"toeCount": 1}, «{"shoe": "a"}»])',
    reports: [
      { severity: "breaking", message: "`shed.Pot` input `glaze`: It is required. Set it." },
      { about: { path: "feet.toeCount" } },
    ],
  }));

test.each(["{ ...load() }", '{ glaez: "a" }', "load()"])("%s is not said to lack it", (args) =>
  expectRule(missingInput, { before, code: `new demo.shed.Pot("p", ${args});` }),
);

test("it is silent where the upgrade's own change says so", () =>
  expectRule(missingInput, {
    before: potVersion("0.9.0", [field("glaze")]),
    after: before,
    code: 'new demo.shed.Pot("p", {});',
  }));

test("a function's positional argument in Python may be the required input", async () => {
  const getPot = func("shed.getPot", [field("glaze", "string", required), field("lid")], []);
  const given = { before: { ...before, members: [...before.members, getPot] }, language: "python" };
  await expectRule(missingInput, { ...given, code: 'demo.shed.get_pot("a", lid="b")' });
  await expectRule(missingInput, {
    ...given,
    code: 'demo.shed.«get_pot»(lid="b")',
    reports: [{ about: { path: "glaze" } }],
  });
});
