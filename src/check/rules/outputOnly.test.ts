import { test } from "vitest";
import { field, named, objectType } from "../../../test/support/models";
import { expectRule, potVersion } from "../../../test/support/ruleTester";
import { outputOnly } from "./outputOnly";

test("setting what is only an output is breaking", () =>
  expectRule(outputOnly, {
    before: potVersion("1.0.0", [field("lid")], { outputs: [field("selfLink")] }),
    language: "python",
    code: 'demo.shed.Pot("p", lid="a", «self_link»="b")',
    reports: [
      {
        severity: "breaking",
        message: "`shed.Pot` input `self_link`: It is output-only. Stop setting it.",
      },
    ],
  }));

test("the provider's rules accuse an input, and the docs alone do not", () => {
  const fields = [
    field("state", "string", { rules: { outputOnly: true } }),
    field("age", "string", { facts: { outputOnly: "Read-only." } }),
  ];
  return expectRule(outputOnly, {
    before: potVersion("1.0.0", [field("status", named("shed.Status"))], {
      types: [objectType("shed.Status", fields)],
    }),
    code: 'new demo.shed.Pot("p", { status: { «state»: "a", age: "b" } });',
    reports: [{ about: { path: "status.state" } }],
  });
});
