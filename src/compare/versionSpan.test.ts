import { expect, test } from "vitest";
import { isUpgrade } from "./versionSpan";

test.each([
  ["9.37.0", "10.0.0", true],
  ["10.0.0", "9.37.0", false],
  ["7.9.0", "7.10.0", true],
  ["7.0.0-alpha.1", "7.0.0", false],
  ["7.0.0+build.5", "7.0.1", true],
  ["0.0.0-local", "1.0.0", false],
  ["1.0.0", "0.0.0-local", false],
])("%s to %s is an upgrade: %s", (from, to, expected) => {
  expect(isUpgrade(from, to)).toBe(expected);
});
