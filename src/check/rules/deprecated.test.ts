import { test } from "vitest";
import { field } from "../../../test/support/models";
import { expectRule, potVersion } from "../../../test/support/ruleTester";
import { deprecated } from "./deprecated";

const fields = [field("lid", "string", { deprecated: "Use cover" })];

test("an input that is set and an output that is read are each reported", () =>
  expectRule(deprecated, {
    before: potVersion("1.0.0", fields, { outputs: fields }),
    code: 'new demo.shed.Pot("p", { «lid»: "a" }).«lid»;',
    reports: [
      { message: "`shed.Pot` input `lid`: Deprecated: `Use cover`." },
      { about: { side: "output" } },
    ],
  }));

test("it is silent where the upgrade's own change says so", () =>
  expectRule(deprecated, {
    before: potVersion("1.0.0", [field("lid")]),
    after: potVersion("2.0.0", fields),
    code: 'new demo.shed.Pot("p", { lid: "a" });',
  }));

test("a bridge's notice of a former name is cut to the new name", () =>
  expectRule(deprecated, {
    before: potVersion("1.0.0", [], {
      member: { deprecated: "demo.shed/pot.Pot has been deprecated in favor of demo.shed/urn.Urn" },
    }),
    code: 'new demo.shed.«Pot»("p", {});',
    reports: [{ message: "`shed.Pot`: Deprecated in favor of `shed.Urn`." }],
  }));
