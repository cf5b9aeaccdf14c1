import { expect, test } from "vitest";
import { foldPath, pluralsOf, singularsOf } from "./nameForms";

test.each([
  ["rule", "rules"],
  ["address", "addresses"],
  ["policy", "policies"],
  ["index", "indices"],
  ["analysis", "analyses"],
  ["child", "children"],
  ["criterion", "criteria"],
])("%s and %s lead to each other", (singular, plural) => {
  expect(pluralsOf(singular)).toContain(plural);
  expect(singularsOf(plural)).toContain(singular);
});

test("only a hissing ending takes -es", () => {
  expect(singularsOf("rules")).toEqual(["rule"]);
  expect(pluralsOf("tag")).toEqual(["tags"]);
});

test("a path keeps its dots when it is folded", () => {
  expect(foldPath("service_account.V1-beta")).toBe("serviceaccount.v1beta");
});
