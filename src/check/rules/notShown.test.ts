import { test } from "vitest";
import { field } from "../../../test/support/models";
import { expectRule, potVersion } from "../../../test/support/ruleTester";
import { notShown } from "./notShown";

const versions = {
  before: potVersion("1.0.0", [field("lid"), field("size")]),
  after: potVersion("2.0.0", [field("size")]),
};

test("a spread of something unknown lists the changes that it might meet", () =>
  expectRule(notShown, {
    ...versions,
    code: 'new demo.shed.Pot("p", { size: "a", «...load()» });',
    reports: [
      {
        message: "The code does not show all of the inputs of `shed.Pot`.",
        mightApply: [{ severity: "breaking", about: { path: "lid" } }],
      },
    ],
  }));
