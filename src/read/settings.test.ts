import { expect, test } from "vitest";
import { demoPackage } from "../../test/support/models";
import { settleInfo } from "./settings";

test.each([
  ["gcp", "7.29.0", {}, false],
  ["gcp", "7.30.0", {}, true],
  ["gcp", "7.30.0", { typedDictsSince: "8.0.0" }, false],
  ["demo", "1.0.0", {}, true],
])("%s %s with %j has TypedDicts: %s", (name, version, settings, typedDicts) => {
  const pkg = demoPackage([], [], { name, version });
  expect(settleInfo(pkg, settings).sdk.python.typesPlainObjects).toBe(typedDicts);
});
