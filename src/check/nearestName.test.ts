import { expect, test } from "vitest";
import { nearestName } from "./nearestName";

test.each([
  ["lifecycle_rule", "lifecycleRules", true],
  ["lifecicleRoles", "lifecycleRules", true],
  ["mniInstanceCount", "minInstanceCount", true],
  ["tpuCustomEndpoint", "cesCustomEndpoint", false],
  ["maxInstanceCount", "minInstanceCount", false],
])("%s is a slip for %s: %s", (written, name, isSlip) => {
  expect(nearestName(written, [name])).toBe(isSlip ? name : undefined);
});
