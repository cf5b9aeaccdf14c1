import { describe, expect, test } from "vitest";
import {
  arrayOf,
  demoPackage,
  demoSdks,
  enumType,
  field,
  func,
  mapOf,
  named,
  objectType,
  resource,
} from "../../test/support/models";
import { typeTable } from "../model/types";
import { declarationsOf, declareMember, declareType } from "./declarations";

const rule = objectType("net.Rule", [
  field("from", "integer", { required: true }),
  field("action", named("net.Action"), { deprecated: "" }),
  field("children", arrayOf(named("net.Rule"))),
]);
const status = objectType("net.Status", [field("ready", "boolean")]);
const types = typeTable([rule, status, enumType("net.Action", ["Allow"])]);
const firewall = resource(
  "net.Firewall",
  [field("rule", named("net.Rule"), { required: true }), field("opts", mapOf("string"))],
  [field("status", named("net.Status"))],
  { isArgsNameTaken: true },
);

function context(language, sdk = {}, side = "input") {
  const info = demoPackage([]);
  return { info: { ...info, sdk: demoSdks(sdk) }, types, language, side };
}

describe("a nested type", () => {
  test("is an interface in TypeScript", () => {
    expect(declareType(rule, context("typescript"))).toBe(`export interface RuleArgs {
  /** @deprecated */
  action?: pulumi.Input<enums.net.Action>;
  children?: pulumi.Input<pulumi.Input<inputs.net.RuleArgs>[]>;
  from: pulumi.Input<number>;
}`);
  });

  test("is a class and a TypedDict in Python", () => {
    expect(declareType(rule, context("python"))).toBe(`class RuleArgs:
    def __init__(
        __self__,
        *,
        from_: pulumi.Input[int],
        action: Optional[pulumi.Input['Action']] = None,  # deprecated
        children: Optional[pulumi.Input[Sequence[pulumi.Input['RuleArgs']]]] = None,
    ): ...


class RuleArgsDict(TypedDict):
    from_: pulumi.Input[int]
    action: NotRequired[pulumi.Input['Action']]  # deprecated
    children: NotRequired[pulumi.Input[Sequence[pulumi.Input['RuleArgsDict']]]]`);
  });

  test("takes no Inputs in a function", () => {
    const [, , declared] = declarationsOf(func("net.getIt", firewall.inputs), context("python"));
    expect(declared.text).toContain("class RuleDict(TypedDict):\n    from_: int");
  });
});

test("a constructor takes dicts only where the SDK has TypedDicts", () => {
  const withDicts = declareMember(firewall, context("python"));
  expect(withDicts).toContain("class FirewallInitArgs:");
  expect(withDicts).toContain("opts_: Optional[");
  expect(withDicts).toContain("rule: Optional[pulumi.Input[Union['RuleArgs', 'RuleArgsDict']]]");
  const without = declarationsOf(firewall, context("python", { typesPlainObjects: false }));
  expect(without.map(({ text }) => text).join()).not.toContain("Dict");
});

test("each side lists the types that it reaches, once", () => {
  const ids = (side) => declarationsOf(firewall, context("typescript", {}, side)).map((d) => d.id);
  expect(ids("input")).toEqual(["", "net.Action", "net.Rule"]);
  expect(ids("output")).toEqual(["", "net.Status"]);
});

test("a resource's outputs are lifted", () => {
  expect(declareMember(firewall, context("typescript", {}, "output"))).toContain(
    "readonly status: pulumi.Output<outputs.net.Status | undefined>;",
  );
});

describe("a function has no class or interface that its SDK lacks", () => {
  const zoneOf = func("zoneOf", [field("id")], [], { returns: { kind: "string" } });

  test("for a result that is no object", () => {
    expect(declareMember(zoneOf, context("typescript", {}, "output"))).toBe(
      `export declare function zoneOf(
  args?: ZoneOfArgs,
  opts?: pulumi.InvokeOptions,
): Promise<string>;`,
    );
    expect(declareMember(zoneOf, context("python", {}, "output"))).toMatch(
      /^def zone_of\([^]*\) -> str: \.\.\.$/,
    );
  });

  test("for no arguments", () => {
    expect(declareMember(func("getMe", [], [field("name")]), context("typescript"))).toBe(
      "export declare function getMe(\n  opts?: pulumi.InvokeOptions,\n): Promise<GetMeResult>;",
    );
  });
});

test("a number is an int or a float where the provider's rules say so, on both sides", () => {
  const numbers = (rules) =>
    ["size", "ratio", "other"].map((name, at) => field(name, "number", { rules: rules[at] }));
  const member = resource("Disk", numbers([{ integer: true }, {}]), numbers([]));
  const info = { ...demoPackage([]), knows: { integers: false } };
  for (const side of ["input", "output"]) {
    const [{ text }] = declarationsOf(member, { info, types: new Map(), language: "python", side });
    const typeOf = (name) => new RegExp(`${name}.*?\\[((?:int|float)[^\\]]*)\\]`).exec(text)[1];
    expect(["size", "ratio", "other"].map(typeOf)).toEqual(["int", "float", "int | float"]);
  }
});
