import { expect, test } from "vitest";
import { freeVersion, labelledVersion, withVersion } from "./localSchemaVersions";

test.each([
  ["2.0.0", ["1.0.0"], "2.0.0"],
  ["1.0.0", ["1.0.0"], "1.0.0+local"],
  ["1.0.0", ["1.0.0", "1.0.0+local"], "1.0.0+local.2"],
  ["0.0.0-local", ["0.0.0-local"], "0.0.0-local+2"],
  ["0.0.0-local+a", ["0.0.0-local+a"], "0.0.0-local+a.2"],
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

test.each([
  ["", "0.0.0-local"],
  ["my branch (2)", "0.0.0-local+my-branch-2"],
  [" v1.2.0", "1.2.0"],
])("the label %j gives %s", (label, version) => {
  expect(labelledVersion(label)).toBe(version);
});

test("a file with no version goes beneath those known to be newer", () => {
  const entries = [{ version: "0.0.0-local+new" }, { version: "1.0.0" }];
  const placed = withVersion(entries, { version: "0.0.0-local+old" }, ["0.0.0-local+new"]);
  expect(placed.map(({ version }) => version)).toEqual([
    "0.0.0-local+new",
    "0.0.0-local+old",
    "1.0.0",
  ]);
});
