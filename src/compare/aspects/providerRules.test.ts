import { describe, expect, test } from "vitest";
import {
  arrayOf,
  demoPackage,
  field,
  named,
  objectType,
  resource,
  worded,
} from "../../../test/support/models";
import { comparePackages } from "../comparePackages";
import { narrowToStack } from "../narrow/narrowComparison";

const OWN = { rules: { provider: "demo" } };
const BORROWED = { rules: { provider: "demo", asOf: "0.9.0" } };

const ruled = (name, rules = {}, rest = {}, type = "string") =>
  field(name, type, { rules, ...rest });
const version = (fields, rest = OWN, types = []) =>
  demoPackage([resource("a.R", fields)], types, rest);
const told = (before, after) =>
  worded(comparePackages(before, after).changes)
    .filter(({ severity }) => severity !== "docs")
    .map(({ severity, path, message }) => `${severity} ${path}: ${message}`);
const documented = (facts) => ({ description: { text: JSON.stringify(facts) }, facts });

const CHANGES = [
  [{ default: true }, { default: false }, "risky a: Default changed from `true` to `false`"],
  [{ default: true }, {}, "risky a: No longer defaults to `true`"],
  [{}, { default: 0 }, "risky a: Now defaults to `0`"],
  [{}, { replaces: true }, "risky a: Changing it now replaces the resource"],
  [{}, { replacesWhen: "decreased" }, "risky a: Decreasing it now replaces the resource"],
  [
    { replacesWhen: "removed" },
    { replaces: true },
    "risky a: Changing it now replaces the resource",
  ],
  [{}, { secret: true }, "risky a: Now secret"],
  [
    { values: ["X", "Y", ""] },
    { values: ["X"] },
    "risky a: The values that the provider accepts lost `Y`",
  ],
  [
    { values: ["X"] },
    { values: ["X", "Y"] },
    "safe a: The values that the provider accepts gained `Y`",
  ],
  [{}, { values: ["X"] }, "risky a: The provider now accepts only `X`"],
  [{ max: 9 }, { max: 5 }, "risky a: Its greatest value changed from `9` to `5`"],
  [{ min: 1 }, {}, "safe a: No longer has a least value"],
  [{}, { conflictsWith: ["b"] }, "risky a: Now conflicts with `b`"],
  [{}, { requiredWith: ["b"] }, "risky a: Setting it now needs `b` too"],
  [{}, { atLeastOneOf: ["a", "b"] }, "risky a: One of `a`, `b` must now be set"],
];

describe.each(CHANGES)("%j to %j", (was, is, expected) => {
  const [olds, news] = [was, is].map((rules) => [ruled("a", rules), ruled("b")]);

  test("is told where both versions have their own rules", () => {
    expect(told(version(olds), version(news))).toEqual([expected]);
  });

  test("is no change where either side borrows, lacks or could not follow it", () => {
    const unknown = [ruled("a", { unknown: Object.keys({ ...was, ...is }) }), ruled("b")];
    expect([
      ...told(version(olds), version(news, BORROWED)),
      ...told(version(olds, BORROWED), version(news)),
      ...told(version([field("a"), field("b")]), version(news)),
      ...told(version(unknown), version(news)),
      ...told(version(olds), version(unknown)),
    ]).toEqual([]);
  });
});

test("the provider's word outranks the docs'", () => {
  const stating = (rules, facts) => version([ruled("a", rules, documented(facts))]);
  const rules = { default: "X", values: ["X", "Y"] };
  const first = stating(rules, { default: "X", possibleValues: ["X", "Y"] });
  expect(told(first, stating(rules, { default: "Y", possibleValues: ["Y"] }))).toEqual([]);
  expect(told(stating({}, { default: "X", possibleValues: ["X", "Y"] }), first)).toEqual([]);
  expect(told(stating({}, { default: "X" }), stating({}, {}))).toEqual([]);
  expect(told(first, stating({ values: rules.values }, { default: "X" }))).toEqual([
    "risky a: No longer defaults to `X`",
  ]);
});

test("output-only changes by the rules only where both versions have their own", () => {
  const holding = (rules, rest) =>
    version([field("x", named("a.X"))], rest, [
      objectType("a.X", [ruled("n", rules, documented({}))]),
    ]);
  expect(told(holding({}), holding({ outputOnly: true }))).toEqual(["risky x.n: Now output-only"]);
  expect(told(holding({}), holding({ outputOnly: true }, BORROWED))).toEqual([]);
});

test("a new input is risky where it has a default and replaces", () => {
  const adding = (rules, rest) => told(version([]), version([ruled("a", rules)], rest));
  expect(adding({ default: false, replaces: true })).toEqual([
    expect.stringMatching(/^risky a: Added, with the default `false`; changing it replaces/),
  ]);
  expect(adding({ default: false })).toEqual(["safe a: Added"]);
  expect(adding({ replaces: true })).toEqual(["safe a: Added"]);
  expect(adding({ default: false, replaces: true }, BORROWED)).toEqual(["safe a: Added"]);
});

test("a default that is known to restate the old behaviour is safe, and no other", () => {
  const upgrades = { guides: [], restatedDefaults: [{ name: "policy", value: "DELETE" }] };
  const adding = (name, value) =>
    told(
      version([]),
      version([field(name, "string", documented({ default: value }))], { upgrades }),
    );
  expect(adding("policy", "DELETE")).toEqual([expect.stringMatching(/^safe .*old behaviour/)]);
  expect(adding("policy", "PREVENT")).toEqual([expect.stringMatching(/^risky/)]);
  expect(adding("other", "DELETE")).toEqual([expect.stringMatching(/^risky/)]);
});

test("a group that refuses no old program is no change", () => {
  const group = (...names) => version(names.map((name) => ruled(name, { exactlyOneOf: names })));
  expect(told(group("a", "b"), group("a", "b", "c"))).toEqual(["safe c: Added"]);
  expect(told(version([ruled("a", {}, { required: true })]), group("a", "b"))).toEqual([
    "safe a: Now optional",
    "safe b: Added",
  ]);
  const oneWay = version([ruled("a", { conflictsWith: ["b"] }), ruled("b")]);
  const bothWays = version([
    ruled("a", { conflictsWith: ["b"] }),
    ruled("b", { conflictsWith: ["a"] }),
  ]);
  expect(told(oneWay, bothWays)).toEqual([]);
});

const directIn = (before, after, inputs) =>
  narrowToStack(
    comparePackages(before, after),
    { isExport: true, resources: [{ type: "demo:a:R", inputs }] },
    before,
    after,
  ).changes.some(({ direct }) => direct);

test.each([
  [{ conflictsWith: ["b"] }, { a: [1], b: "x" }, { a: [1] }],
  [{ requiredWith: ["b"] }, { a: [1] }, { a: [1], b: "x" }],
  [{ atLeastOneOf: ["a", "b"] }, {}, { b: "x" }],
  [{ values: [1, 2] }, { a: [1, 3] }, { a: [1, 2] }],
  [{ max: 5 }, { a: [6] }, { a: [5] }],
  [{ maxItems: 1 }, { a: [1, 1] }, { a: [9] }],
])("the new rule %j hits a stack that sets %j, and not %j", (rules, hit, spared) => {
  const having = (own) => version([ruled("a", own, {}, arrayOf("number")), ruled("b")]);
  expect(directIn(having({}), having(rules), hit)).toBe(true);
  expect(directIn(having({}), having(rules), spared)).toBe(false);
});

describe("upgrade guides", () => {
  const url = "https://example.test/guide#a-is-stricter";
  const at = (number, fields, paths, link = url) =>
    demoPackage(
      [resource("a.R", fields, [], paths && { guideNotes: [{ major: 2, url: link, paths }] })],
      [],
      { version: number, ...BORROWED },
    );
  const fields = [field("a"), field("b")];
  const NOTE = "The upgrade guide for version 2 has a note on this";

  test("a note is a risky change across its major alone, though no field differs", () => {
    const [old, next] = [at("1.9.0", fields), at("3.0.0", fields, ["a"])];
    expect(comparePackages(old, next).changes).toMatchObject([
      { kind: "guide-note", severity: "risky", side: "input", path: "a", guide: url },
    ]);
    expect(told(at("2.0.0", fields, ["a"]), next)).toEqual([]);
    expect(told(next, old)).toEqual([]);
    expect(told(old, at("2.0.0", fields, []))).toEqual([`risky : ${NOTE}`]);
  });

  test("a note on a field that neither version has concerns nobody", () => {
    expect(told(at("1.0.0", fields), at("2.0.0", fields, ["gone"]))).toEqual([]);
  });

  test("a breaking change at its place takes the link instead", () => {
    const { changes } = comparePackages(at("1.0.0", fields), at("2.0.0", [field("b")], ["a"]));
    expect(changes).toMatchObject([{ kind: "removed", path: "a", guide: url }]);
  });

  test("it hits a stack that sets the field, or that leaves out one whose default it concerns", () => {
    const [old, next] = [at("1.0.0", fields), at("2.0.0", fields, ["a"])];
    expect(directIn(old, next, { a: "x" })).toBe(true);
    expect(directIn(old, next, { b: "x" })).toBe(false);
    expect(directIn(old, at("2.0.0", fields, ["a"], `${url}-default`), { b: "x" })).toBe(true);
  });
});

test("docs that stop saying that a flag is off change no default, unlike those that said on", () => {
  const flag = (stated) =>
    demoPackage([
      resource("a.R", [
        field("a", "boolean", { description: { text: "A." }, facts: { default: stated } }),
      ]),
    ]);
  const kinds = (stated) => comparePackages(flag(stated), flag()).changes.map(({ kind }) => kind);
  expect([kinds("false"), kinds("true")]).toEqual([[], ["default-changed"]]);
});
