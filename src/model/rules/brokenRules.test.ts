import { expect, test } from "vitest";
import { arrayOf, field, named, objectType, resource } from "../../../test/support/models";
import { admits, brokenRuleMessage, brokenRules } from "./brokenRules";
import { typeTable } from "../types";

const action = { rules: { exactlyOneOf: ["allows", "denies"] } };
const log = objectType("Log", [
  field("level", "string", { rules: { atLeastOneOf: ["log.rate"], values: ["LOW", "HIGH"] } }),
  field("rate", "number", { rules: { min: 0, max: 1 } }),
]);
const firewall = resource("Firewall", [
  field("allows", arrayOf("string"), action),
  field("denies", arrayOf("string"), action),
  field("log", named("Log")),
  field("tags", arrayOf("string"), { rules: { conflictsWith: ["accounts"], maxItems: 2 } }),
  field("accounts", "string", { rules: { conflictsWith: ["tags"] } }),
  field("key", "string", { rules: { requiredWith: ["log.rate"] } }),
]);

function messages(...settings) {
  const listed = settings.map((path) => (typeof path === "string" ? { path } : path));
  return brokenRules(firewall, typeTable([log]), listed).map((broken) =>
    brokenRuleMessage(broken, (path) => path).replaceAll("`", ""),
  );
}

test("a group needs one field, and is reported once", () => {
  expect(messages()).toEqual(["Exactly one of allows, denies must be set."]);
  expect(messages("allows")).toEqual([]);
  expect(messages("allows", "denies")).toEqual(["allows conflicts with denies."]);
});

test.each([
  [["log"], "At least one of log.rate, log.level must be set."],
  [["tags", "accounts"], "accounts conflicts with tags."],
  [["key"], "key needs log.rate too."],
  [[{ path: "log.level", value: "low" }], "log.level is low, and must be one of LOW, HIGH."],
  [[{ path: "log.rate", value: 2 }], "log.rate is 2, and must be from 0 to 1."],
  [[{ path: "tags", items: 3 }], "The length of tags is 3, and must be at most 2."],
])("%j", (settings, message) => {
  expect(messages("allows", ...settings)).toEqual([message]);
});

test("what cannot be seen is neither missing nor in conflict", () => {
  expect(messages({ path: "", isOpen: true })).toEqual([]);
  expect(messages("allows", "key", { path: "log", isOpen: true })).toEqual([]);
  expect(messages("allows", { path: "denies", items: 0 })).toEqual([]);
});

test("a value is not refused for a letter case that the provider ignores, nor for being empty", () => {
  expect(admits({ values: ["TCP"] }, "tcp")).toBe(false);
  expect(admits({ values: ["TCP"], anyCase: true }, "tcp")).toBe(true);
  expect(admits({ values: ["TCP"] }, "")).toBe(true);
});
