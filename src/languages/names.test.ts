import { expect, test } from "vitest";
import { demoSdks, field, func, resource } from "../../test/support/models";
import { argsClassName, memberName, moduleName, objectTypeName } from "./names";

test("a Python module avoids keywords, unless the schema names it", () => {
  expect(moduleName({ module: "lambda.v1" }, "python")).toBe("lambda_.v1");
  expect(moduleName({ module: "" }, "python")).toBe("");
  expect(moduleName({ module: "shed", moduleIn: { python: "" } }, "python")).toBe("");
});

test("Python snake-cases functions but not classes", () => {
  expect(memberName(func("a.getIAMPolicy"), "python")).toBe("get_iam_policy");
  expect(memberName(func("a.getIAMPolicy"), "typescript")).toBe("getIAMPolicy");
  expect(memberName(resource("a.FlowerPot"), "python")).toBe("FlowerPot");
});

test.each([
  [resource("a.Pot"), "PotArgs", "PotArgs"],
  [resource("a.Pot", [], [], { isArgsNameTaken: true }), "PotArgs", "PotInitArgs"],
  [func("a.getPot", [field("x")]), "GetPotArgs", undefined],
  [func("a.getPot"), undefined, undefined],
  [func("a.getPot", [], [], { positional: ["x"] }), undefined, undefined],
])("a member's Args class: %#", (member, typescript, python) => {
  expect(argsClassName(member, "typescript")).toBe(typescript);
  expect(argsClassName(member, "python")).toBe(python);
});

test.each([
  ["input", false, false, "LidArgs", "LidArgs"],
  ["input", false, true, "Lid", "LidArgs"],
  ["input", true, false, "Lid", "Lid"],
  ["input", true, true, "Lid", "LidArgs"],
  ["output", false, true, "Lid", "Lid"],
  ["output", true, true, "Lid", "LidResult"],
  ["output", true, false, "Lid", "Lid"],
])("a nested %s, in a function: %s, legacy: %s", (side, inFunction, legacy, ...expected) => {
  const sdk = demoSdks({ hasLegacyNames: legacy });
  const nameIn = (language) => objectTypeName({ name: "Lid" }, { language, side, sdk, inFunction });
  expect([nameIn("typescript"), nameIn("python")]).toEqual(expected);
});
