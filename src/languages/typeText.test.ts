import { expect, test } from "vitest";
import {
  arrayOf,
  demoPackage,
  enumType,
  mapOf,
  named,
  objectType,
  oneOf,
} from "../../test/support/models";
import { typeTable } from "../model/types";
import { neutralTypeText, typeText } from "./typeText";

const types = typeTable([objectType("a.Lid", []), enumType("a.Size", ["big"])]);
const context = { types, side: "input", sdk: demoPackage([]).sdk, knowsIntegers: true };

test.each([
  [{ kind: "integer" }, "integer", "number", "int"],
  [mapOf("any"), "map<any>", "Record<string, any>", "Mapping[str, Any]"],
  [arrayOf(named("a.Lid")), "array<object>", "LidArgs[]", "Sequence[LidArgs]"],
  [oneOf("string", named("a.Size")), "string", "string | Size", "str | Size"],
  [oneOf("integer", "number"), "integer|number", "number", "int | float"],
  [
    arrayOf(oneOf("string", "boolean")),
    "array<string|boolean>",
    "(string | boolean)[]",
    "Sequence[str | bool]",
  ],
  [named("a.Gone"), "unresolved", "a.Gone", "a.Gone"],
])("%j", (type, neutral, typescript, python) => {
  expect(neutralTypeText(type, types)).toBe(neutral);
  expect(typeText(type, { ...context, language: "typescript" })).toBe(typescript);
  expect(typeText(type, { ...context, language: "python" })).toBe(python);
});

test("a number from an SDK may be either of Python's", () => {
  const fromSdk = { ...context, language: "python", knowsIntegers: false };
  expect(typeText({ kind: "number" }, fromSdk)).toBe("int | float");
});
