import { describe, expect, test } from "vitest";
import {
  arrayOf,
  demoPackage,
  field,
  mapOf,
  named,
  objectType,
  resource,
} from "../../../test/support/models";
import { BRIDGED, expectRule, potVersion } from "../../../test/support/ruleTester";
import { changed } from "./changed";

const lid = (name) => [field(name, "string", { description: { text: "What covers it." } })];
const renamed = {
  before: potVersion("1.0.0", lid("lidId"), { outputs: lid("lidId") }),
  after: potVersion("2.0.0", lid("lidID"), { outputs: lid("lidID") }),
};
const write = [{ severity: "breaking", data: { advice: [{ do: "write", name: "lidID" }] } }];

test.each([
  ['{ «lidId»: "a" /* kept */ }', '{ lidID: "a" /* kept */ }'],
  ["{ «'lidId'»: lid }", "{ 'lidID': lid }"],
  ["{ «lidId» }", "{ lidID: lidId }"],
])("a renamed input in %s is rewritten", (args, mended) =>
  expectRule(changed, {
    ...renamed,
    code: `const [lid, lidId] = ["a", "b"]; new demo.shed.Pot("p", ${args});`,
    reports: write,
    fixed: `const [lid, lidId] = ["a", "b"]; new demo.shed.Pot("p", ${mended});`,
  }),
);

test("an object that other code may share is reported, and left alone", () =>
  expectRule(changed, {
    ...renamed,
    code: 'const args = { «lidId»: "a" };\nnew demo.shed.Pot("p", args);',
    reports: write,
  }));

test("a renamed output is rewritten where it is read", () =>
  expectRule(changed, {
    ...renamed,
    code: 'const pot = new demo.shed.Pot("p", {}); pot.«lidId»; const { «lidId» } = pot;',
    reports: [0, 1].map(() => ({ data: { advice: [{ do: "read", name: "lidID" }] } })),
    fixed: 'const pot = new demo.shed.Pot("p", {}); pot.lidID; const { lidID: lidId } = pot;',
  }));

test("a number that became a string is quoted", () =>
  expectRule(changed, {
    before: potVersion("1.0.0", [field("maxAge", "number")]),
    after: potVersion("2.0.0", [field("maxAge", "string")]),
    language: "python",
    code: 'demo.shed.Pot("p", «max_age»=30)',
    reports: [
      {
        message: expect.stringMatching(
          /^`shed.Pot` input `max_age`: .*Write the number as a string\.$/,
        ),
      },
    ],
    fixed: 'demo.shed.Pot("p", max_age="30")',
  }));

test("a changed default is told at a call that leaves the input out, and at no other", () =>
  expectRule(changed, {
    before: potVersion("1.0.0", [field("size", "number", { default: 1 })]),
    after: potVersion("2.0.0", [field("size", "number", { default: 2 })]),
    code: 'new demo.shed.«Pot»("a", {}); new demo.shed.Pot("b", { size: 3 });',
    reports: [{ severity: "risky", data: { advice: [{ do: "keep", value: 1 }] } }],
  }));

test.each([
  [true, BRIDGED, "breaking"],
  [false, BRIDGED, "risky"],
  [false, {}, "breaking"],
])("with a type checker %s and %j, a number for a string is %s", (isChecked, bridge, severity) =>
  expectRule(changed, {
    before: potVersion("1.0.0", [field("ages", arrayOf("integer"))], bridge),
    after: potVersion("2.0.0", [field("ages", arrayOf("string"))], bridge),
    language: "python",
    isTypeChecked: () => isChecked,
    code: 'demo.shed.Pot("p", «ages»=[1_000, 2])',
    reports: [
      { severity, message: expect.stringContaining("from `Sequence[int]` to `Sequence[str]`") },
    ],
    fixed: 'demo.shed.Pot("p", ages=["1000", "2"])',
  }),
);

describe("a list that became one object", () => {
  const types = [objectType("shed.Lid", [field("knob")])];
  const versions = {
    before: potVersion("1.0.0", [field("lids", arrayOf(named("shed.Lid")))], { types }),
    after: potVersion("2.0.0", [field("lid", named("shed.Lid"))], { types }),
  };

  test.each([
    ['[{ knob: "]" }]', 'lid: { knob: "]" }'],
    ["[\n  {\n    knob: `a\n    b`, // why\n  },\n]", "lid: {\n  knob: `a\n    b`, // why\n}"],
    ["[ // why\n  {},\n]", "lid: ( // why\n  {}\n)"],
    ["[{}, {}]", undefined],
    ["[...[{}]]", undefined],
    ["[{}].map((one) => one)", undefined],
    ["kept", undefined],
  ])("%j becomes %j", async (list, mended) => {
    const call = (args) => `const kept = [{}];\nnew demo.shed.Pot("p", { ${args} });`;
    await expectRule(changed, {
      ...versions,
      code: call(`«lids»: ${list}`),
      reports: [{}],
      fixed: mended && call(mended),
    });
  });

  test("is not rewritten where the new name is set too", () =>
    expectRule(changed, {
      ...versions,
      code: 'new demo.shed.Pot("p", { «lids»: [{}], lid: {} });',
      reports: [{}],
    }));
});

test("a line that also serves a member without the change is left alone", () => {
  const jar = resource("shed.Jar", lid("lidId"));
  const [before, after] = [renamed.before, renamed.after].map((one) => ({
    ...one,
    members: [jar, ...one.members],
  }));
  return expectRule(changed, {
    before,
    after,
    code: 'for (const Kind of [demo.shed.Pot, demo.shed.Jar]) new Kind("p", { «lidId»: "a" });',
    reports: write,
  });
});

test.each([
  ["typescript", 'new demo.shed.«Pot»("p", {});', 'new demo.shed.Urn("p", {});', 1],
  [
    "typescript",
    'import { «Pot» } from "@pulumi/demo/shed";',
    'import { Urn as Pot } from "@pulumi/demo/shed";',
    1,
  ],
  [
    "python",
    'from pulumi_demo.shed import «Pot»\n«Pot»("p")',
    'from pulumi_demo.shed import Urn as Pot\nPot("p")',
    2,
  ],
])("in %s, a member that an alias renames is rewritten: %s", (language, code, fixed, count) =>
  expectRule(changed, {
    before: potVersion("1.0.0", []),
    after: demoPackage([resource("shed.Urn", [], [], { aliases: ["demo:shed:Pot"] })]),
    ...{ language, code, fixed, reports: Array(count).fill({ severity: "breaking" }) },
  }),
);

describe("advice", () => {
  const told = (olds, news, args, sentence, rest = {}) =>
    expectRule(changed, {
      before: potVersion("1.0.0", olds, rest),
      after: potVersion("2.0.0", news, { ...rest, ...rest.after }),
      code:
        args.includes("«") || !sentence
          ? `new demo.shed.Pot("p", ${args});`
          : `new demo.shed.«Pot»("p", ${args});`,
      reports: sentence ? [{ message: expect.stringContaining(sentence) }] : [],
    });
  const OWN_RULES = { rules: { provider: "demo" } };
  const documented = (facts) =>
    field("size", "string", { facts, description: { text: "How big." } });

  test.each([
    ["cork is deprecated. Use stopper instead.", "`. Use `stopper` instead."],
    ["Use the shed.Cork resource instead.", "`. Use that in its place."],
    ["It will go in the next version.", "`. Stop setting it."],
  ])("follows the deprecation %j", (deprecated, sentence) => {
    const kept = [field("stopper"), field("version")];
    return told(
      [field("cork", "string", { deprecated }), ...kept],
      kept,
      '{ «cork»: "a" }',
      sentence,
    );
  });

  test("names a field that lost or gained its holder's name, and does not edit a guess", () =>
    told(
      [field("potName")],
      [field("name")],
      '{ «potName»: "a" }',
      "Likely renamed to `name`. Write `name` instead.",
    ));

  test("on a list that became a map does not tell to drop its key", () =>
    told(
      [field("lids", arrayOf(named("shed.Lid")))],
      [field("lids", mapOf(named("shed.Lid")))],
      '{ «lids»: [{ name: "a" }] }',
      "Write a map, with each item's `name` as its key.",
      {
        types: [objectType("shed.Lid", [field("name"), field("knob")])],
        after: { types: [objectType("shed.Lid", [field("knob")])] },
      },
    ));

  test.each([
    [{ conflictsWith: ["lid"] }, '{ lid: "a" }', undefined],
    [{ conflictsWith: ["lid"] }, "{}", "Set it to `L` to keep"],
    [{ requiredWith: ["lid"] }, "{}", undefined],
    [{ values: ["S"] }, "{}", "see in a preview"],
  ])("keeps a lost default only as the rules %j allow it in %s", (rules, args, sentence) =>
    told(
      [field("size", "string", { rules: { default: "L" } }), field("lid")],
      [field("size", "string", { rules }), field("lid")],
      args,
      sentence,
      OWN_RULES,
    ),
  );

  test.each([
    [{}, "No longer defaults to `L`. Set it"],
    [{ unknown: ["default"], lastKnown: {} }, "No longer defaults to `L`. Set it"],
    [{ unknown: ["default"], lastKnown: { requiredWith: ["lid"] } }, undefined],
    [{ unknown: ["requiredWith"] }, "see in a preview"],
  ])("rests on the rules %j that are borrowed from a release on the way", (rules, sentence) =>
    told(
      [field("size", "string", { rules: { default: "L" } })],
      [field("size", "string", { rules })],
      "{}",
      sentence,
      { ...OWN_RULES, after: { rules: { provider: "demo", asOf: "1.5.0" } } },
    ),
  );

  test.each([
    [
      "a lost default of false",
      [field("open", "boolean", { default: false })],
      [field("open", "boolean")],
      "{}",
    ],
    [
      "a new input that is off",
      [],
      [field("deletionProtection", "boolean", { default: false })],
      "{}",
    ],
    ["a new input with a documented default", [], [documented({ default: "L" })], "{}"],
    ["a default that the docs drop", [documented({ default: "L" })], [documented({})], "{}"],
    [
      "a value that the docs drop",
      [documented({ possibleValues: ["S", "L"] })],
      [documented({ possibleValues: ["S"] })],
      '{ size: "L" }',
    ],
  ])("is not given on %s", (_, olds, news, args) => told(olds, news, args));

  test("is given on a new input that blocks deleting", () =>
    told(
      [],
      [field("deletionProtection", "boolean", { facts: { default: "true" } })],
      "{}",
      "set it, or accept the default",
    ));

  test.each([
    ["size-no-longer-defaults-to-l", "{}", true],
    ["size-no-longer-defaults-to-l", '{ size: "S" }', false],
    ["size-format-changed", '{ «size»: "S" }', true],
    ["size-format-changed", "{}", false],
    ["size-is-no-longer-computed", '{ size: "S" }', false],
    ["lid-creation-now-validates-size", '{ size: "S" }', false],
  ])("of the guide's note %s on %s is given: %s", (anchor, args, isTold) => {
    const fields = [field("size"), field("lid", named("shed.Lid"))];
    const member = {
      guideNotes: [{ major: 2, url: `https://example.com/#${anchor}`, paths: ["size"] }],
    };
    return told(fields, fields, args, isTold && "has a note", {
      member,
      types: [objectType("shed.Lid", [])],
    });
  });
});

test("what several changes say of one field is one finding", () =>
  expectRule(changed, {
    before: potVersion("1.0.0", [field("size", "number")]),
    after: potVersion("2.0.0", [field("size", "boolean", { deprecated: "Gone soon" })]),
    code: 'new demo.shed.Pot("p", { «size»: 3 });',
    reports: [
      {
        severity: "breaking",
        message:
          "`shed.Pot` input `size`: Type changed from `number` to `boolean`. Give it as `boolean`. Deprecated: `Gone soon`.",
      },
    ],
  }));

test("a block that several members share has its finding once", () => {
  const version = (number, size) =>
    demoPackage(
      ["shed.Jar", "shed.Pot"].map((id) => resource(id, [field("lid", named("shed.Lid"))])),
      [objectType("shed.Lid", [field("size", size)])],
      { version: number },
    );
  return expectRule(changed, {
    before: version("1.0.0", "number"),
    after: version("2.0.0", "boolean"),
    code: 'const lid = { «size»: 3 };\nnew demo.shed.Pot("p", { lid }); new demo.shed.Jar("j", { lid });',
    reports: [{}],
  });
});

test("an old default is kept in the type that the input has now", () => {
  const version = (number, type, value) =>
    potVersion(number, [field("sealed", type, { rules: { default: value } })], {
      rules: { provider: "demo" },
    });
  return expectRule(changed, {
    before: version("1.0.0", "boolean", false),
    after: version("2.0.0", "string", "true"),
    code: 'new demo.shed.«Pot»("p", {});',
    reports: [{ message: expect.stringContaining('Set it to `"false"` to keep what you have') }],
  });
});
