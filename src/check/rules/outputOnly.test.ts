import { test } from "vitest";
import { field } from "../../../test/support/models";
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
