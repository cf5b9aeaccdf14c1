import { expect, test } from "vitest";
import { field } from "../../../test/support/models";
import { isHarmful } from "./harm";

test.each([
  ["mode", "ALLOW_UNENCRYPTED_AND_ENCRYPTED", true],
  ["mode", "ALWAYS_ALLOW", true],
  ["mode", "allUsers", true],
  ["mode", "ENCRYPTED_ONLY", false],
  ["publiclyAccessible", true, true],
  ["blockPublicAcls", true, false],
  ["blockPublicAcls", false, true],
])("whether %s: %s does harm", (name, value, expected) => {
  expect(isHarmful({ field: field(name, typeof value) }, value)).toBe(expected);
});
