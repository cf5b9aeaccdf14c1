import { expect, test } from "vitest";
import { bearsOn } from "./projectChanges";

const SET = new Set(["location", "logging", "logging.bucket"]);
const change = (path, kind, more) => ({
  side: "input",
  severity: "breaking",
  path,
  kind,
  says: {},
  ...more,
});

test.each([
  ["a field that it sets", change("logging.bucket", "removed"), true],
  ["a field that it leaves out", change("logging.prefix", "removed"), false],
  ["a default that it relies on", change("logging.prefix", "default-changed"), true],
  ["a default in a block that it leaves out", change("cors.maxAge", "default-changed"), false],
  ["the member itself", change("", "removed", { side: null }), true],
  ["a new output", change("url", "added", { side: "output", severity: "safe" }), false],
])("a change to %s", (_name, given, expected) => {
  expect(bearsOn(given, SET)).toBe(expected);
});
