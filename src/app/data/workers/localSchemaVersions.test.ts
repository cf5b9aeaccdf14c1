import { expect, test } from "vitest";
import { freeVersion, withVersion } from "./localSchemaVersions";

test.each([
  ["2.0.0", ["1.0.0"], "2.0.0"],
  ["1.0.0", ["1.0.0"], "1.0.0+local"],
  ["1.0.0", ["1.0.0", "1.0.0+local"], "1.0.0+local.2"],
  ["0.0.0-local", ["0.0.0-local"], "0.0.0-local.2"],
])("%s beside %j becomes %s", (version, taken, free) => {
  expect(freeVersion(version, taken)).toBe(free);
});

test.each([
  ["9.0.0", ["0.0.0-local", "10.0.0", "9.0.0", "2.0.0"]],
  ["2.0.0+local", ["0.0.0-local", "10.0.0", "2.0.0+local", "2.0.0"]],
  ["0.0.0-local.2", ["0.0.0-local.2", "0.0.0-local", "10.0.0", "2.0.0"]],
])("%s takes its place, newest first", (version, expected) => {
  const entries = ["0.0.0-local", "10.0.0", "2.0.0"].map((each) => ({ version: each }));
  expect(withVersion(entries, { version }).map((entry) => entry.version)).toEqual(expected);
});
