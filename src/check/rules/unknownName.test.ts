import { expect, test } from "vitest";
import {
  demoPackage,
  enumType,
  field,
  func,
  named,
  objectType,
  resource,
} from "../../../test/support/models";
import { expectRule } from "../../../test/support/ruleTester";
import { unknownName } from "./unknownName";

const before = demoPackage(
  [
    resource("toolshed.Pot", [field("lid", named("toolshed.PotLid"))], [field("selfLink")]),
    resource("Provider", [field("region")]),
    func("toolshed.getPot", [], []),
  ],
  [objectType("toolshed.PotLid", [field("knob")]), enumType("toolshed.Glaze", ["GLOSS"])],
  { origin: "npm", handWritten: ["toolshed.Handler"] },
);

test.each([
  ["demo.toolshed.Glaze.«GLOS»", expect.stringContaining("Did you mean `toolshed.Glaze.GLOSS`?")],
  ["demo.config.«regoin»", expect.stringContaining("Did you mean `config.region`?")],
  [
    'demo.toolshed.«Pott»("p")',
    "`toolshed.Pott`: Version 1.0.0 has no such name. Did you mean `toolshed.Pot`?",
  ],
  [
    'demo.tool_shed.«Pot»("p")',
    "`tool_shed`: Version 1.0.0 has no such module. Did you mean `toolshed`?",
  ],
  ['demo.garage.«Pot»("p")', "`garage`: Version 1.0.0 has no such module."],
  [
    "demo.toolshed.«getPot»()",
    "`toolshed.getPot`: Version 1.0.0 has no such name. Did you mean `toolshed.get_pot`?",
  ],
  [
    "demo.toolshed.«PotLidsArgs»()",
    "`toolshed.PotLidsArgs`: Version 1.0.0 has no such name. Did you mean `toolshed.PotLidArgs`?",
  ],
  [
    'demo.toolshed.Pot("p").«selfLink»',
    "`toolshed.Pot` output `selfLink`: Version 1.0.0 has no such output. Did you mean `self_link`?",
  ],
])("%s is refused", (code, message) =>
  expectRule(unknownName, {
    before,
    language: "python",
    code,
    reports: [{ severity: "breaking", message }],
  }),
);

test("whatever else an SDK has passes", () =>
  expectRule(unknownName, {
    before,
    language: "python",
    code: [
      "from pulumi_demo.toolshed.pot import Pot, PotArgs",
      "from pulumi_demo.toolshed import outputs, Handler, AwaitableGetPotResult, get_pot_output",
      'Pot("p", lid=demo.toolshed.PotLidArgsDict()).urn',
      "demo.config.region",
      "demo.toolshed.pot.PotLidArgs()",
    ].join("\n"),
  }));
