import { test } from "vitest";
import { field } from "../../../test/support/models";
import { expectRule, potVersion } from "../../../test/support/ruleTester";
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
