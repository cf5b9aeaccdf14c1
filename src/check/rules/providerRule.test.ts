import { test } from "vitest";
import { arrayOf, field, named, objectType } from "../../../test/support/models";
import { expectRule, potVersion } from "../../../test/support/ruleTester";
import { providerRule } from "./providerRule";

const inputs = [
  field("lid", "string", { rules: { conflictsWith: ["cork"] } }),
  field("cork", "string", { rules: { conflictsWith: ["lid"] } }),
  field("glaze", "string", { rules: { values: ["MATT", "GLOSS"] } }),
];
const version = (rules) => potVersion("1.0.0", inputs, { rules: { provider: "demo", ...rules } });

test("a conflict is told at the later key", () =>
  expectRule(providerRule, {
    before: version(),
    code: 'new demo.shed.Pot("p", { lid: "a", «cork»: "b" });',
    reports: [{ severity: "breaking", about: { kind: "conflict" } }],
  }));

test("a borrowed rule is only risky, and its message does not quote the value", () =>
  expectRule(providerRule, {
    before: version({ asOf: "0.9.0" }),
    code: 'new demo.shed.Pot("p", { «glaze»: "secret" });',
    reports: [
      {
        severity: "risky",
        message:
          "`shed.Pot` input `glaze`: The value must be one of `MATT`, `GLOSS`. That is the rule as of 0.9.0.",
      },
    ],
  }));

test("a rule between an item's fields holds within each item", () => {
  const rules = { exactlyOneOf: ["feet.peg", "feet.wheel"] };
  return expectRule(providerRule, {
    before: potVersion("1.0.0", [field("feet", arrayOf(named("shed.Foot")))], {
      types: [
        objectType("shed.Foot", [
          field("peg", "string", { rules }),
          field("wheel", "string", { rules }),
          field("tint"),
        ]),
      ],
      rules: { provider: "demo" },
    }),
    code: 'new demo.shed.Pot("p", { feet: [{ peg: "a" }, { wheel: "b" }, { ...load() }, { peg: "a", «wheel»: "b" }, «{ tint: "c" }»] });',
    reports: [{ about: { kind: "conflict" } }, { about: { kind: "unmet-group" } }],
  });
});

test("a name that the bridge makes up meets a group, and conflicts with nothing", () => {
  const rules = { exactlyOneOf: ["name", "namePrefix"] };
  return expectRule(providerRule, {
    before: potVersion(
      "1.0.0",
      [field("name", "string", { rules }), field("namePrefix", "string", { rules })],
      { rules: { provider: "demo" } },
    ),
    code: 'new demo.shed.Pot("a", {}); new demo.shed.Pot("b", { namePrefix: "b" });',
  });
});

test("a value is not held against a call that a condition keeps it from", () =>
  expectRule(providerRule, {
    before: version(),
    code: 'const glaze = "RAW"; if (glaze !== "RAW") new demo.shed.Pot("p", { glaze });',
  }));

test("an input that has a default meets its group", () => {
  const rules = { default: true, atLeastOneOf: ["lid", "cork"] };
  const own = [field("lid", "boolean", { rules }), field("cork", "boolean")];
  return expectRule(providerRule, {
    before: potVersion("1.0.0", own, { rules: { provider: "demo" } }),
    code: 'new demo.shed.Pot("p", {});',
  });
});

test("a misspelt key is not also said to leave its group unmet", () => {
  const rules = { exactlyOneOf: ["handle", "cork"] };
  const own = [field("handle", "string", { rules }), field("cork")];
  return expectRule(providerRule, {
    before: potVersion("1.0.0", own, { rules: { provider: "demo" } }),
    code: 'new demo.shed.Pot("p", { handel: "a" });',
  });
});
