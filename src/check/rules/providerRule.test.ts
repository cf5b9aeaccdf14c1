import { test } from "vitest";
import { field } from "../../../test/support/models";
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
