import { test } from "vitest";
import { demoPackage, field, named, objectType, resource } from "../../../test/support/models";
import { BRIDGED, expectRule, potVersion } from "../../../test/support/ruleTester";
import { unknownInput } from "./unknownInput";

const before = potVersion("1.0.0", [field("lid")]);

test("a key that the version lacks is breaking", () =>
  expectRule(unknownInput, {
    before,
    code: 'new demo.shed.Pot("p", { lid: "a", «spout»: 1 });',
    reports: [{ severity: "breaking", data: { place: { path: "spout" }, version: "1.0.0" } }],
  }));

test("a shared object may have keys for other purposes", () =>
  expectRule(unknownInput, {
    before,
    code: 'const all = { spout: 1 };\nnew demo.shed.Pot("p", { ...all });',
  }));

const nested = [field("potLid", named("shed.Lid"))];
const types = [objectType("shed.Lid", [field("knobSize")])];

test("a Python keyword must have Python's spelling, and a dict's key may have either", () =>
  expectRule(unknownInput, {
    before: potVersion("1.0.0", nested, { types }),
    language: "python",
    code: 'demo.shed.Pot("p", «potLid»={"knobSize": "a", «"knob"»: 1})',
    reports: [
      { message: "`shed.Pot` input `pot_lid.knob`: Version 1.0.0 has no such input." },
      {
        message:
          "`shed.Pot` input `potLid`: Version 1.0.0 has no such input. Did you mean `pot_lid`?",
      },
    ],
    fixed: 'demo.shed.Pot("p", pot_lid={"knobSize": "a", "knob": 1})',
  }));

test("a keyword is refused wherever it is spread from", () =>
  expectRule(unknownInput, {
    before,
    language: "python",
    code: 'shared = {«"lids"»: "a"}\ndemo.shed.Pot("p", **shared)',
    reports: [{ data: { nearest: "lid" } }],
  }));

test("a provider's dict reaches it untranslated, unlike a class", () =>
  expectRule(unknownInput, {
    before: demoPackage([resource("Provider", nested, [], { role: "provider" })], types),
    language: "python",
    code: 'demo.Provider("a", pot_lid={«"knob_size"»: "a"})\ndemo.Provider("b", pot_lid=demo.shed.LidArgs(knob_size="a"))',
    reports: [{ data: { nearest: "knobSize", isUntranslated: true } }],
  }));

test("a dict's key that the bridge turns into Terraform's name is only risky", () =>
  expectRule(unknownInput, {
    before: potVersion("1.0.0", nested, { types, ...BRIDGED }),
    language: "python",
    code: 'demo.shed.Pot("p", pot_lid={«"KnobSize"»: "a"})\ndemo.shed.Pot("p", pot_lid={«"knobsize"»: "a"})',
    reports: [{ severity: "risky", data: { nearest: "knob_size" } }, { severity: "breaking" }],
  }));
