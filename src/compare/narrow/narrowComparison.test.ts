import { describe, expect, test } from "vitest";
import {
  arrayOf,
  demoPackage,
  enumType,
  field,
  mapOf,
  named,
  objectType,
  resource,
} from "../../../test/support/models";
import { stackExport, urnOf } from "../../../test/support/stackExport";
import { providerVersions } from "../../model/changes/stack";
import { readStack } from "../../project/stacks/readStack";
import { comparePackages } from "../comparePackages";
import { textReport } from "../report/textReport";
import { narrowToStack } from "./narrowComparison";

const version = (ruleFields, topFields) =>
  demoPackage(
    [
      resource("a.R", [
        field("rules", arrayOf(named("a.Rule"))),
        field("byName", mapOf(named("a.Rule"))),
        ...topFields,
      ]),
      resource("a.Unused", topFields),
    ],
    [objectType("a.Rule", ruleFields)],
  );
const before = version(
  [field("gone"), field("needed")],
  [field("mode", "string", { default: "A" })],
);
const after = version(
  [field("needed", "string", { required: true })],
  [field("mode", "string", { default: "B" })],
);

const narrow = (text) =>
  narrowToStack(comparePackages(before, after), readStack(text, "stack"), before, after);
const directPaths = (inputs) =>
  narrow(stackExport([["demo:a:R", "one", inputs]]))
    .changes.filter(({ direct }) => direct)
    .map(({ path }) => path);

describe("a stack export", () => {
  const secret = (rest) => ({
    "4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270",
    ...rest,
  });

  test.each([
    ["nothing that changed", { mode: "A", rules: [{ needed: "x" }] }, []],
    ["a removed field", { mode: "A", rules: [{ needed: "x", gone: "y" }] }, ["rules.gone"]],
    [
      "one item without a field that became required",
      { mode: "A", rules: [{ needed: "x" }, {}] },
      ["rules.needed"],
    ],
    ["a null for a removed field", { mode: "A", rules: [{ needed: "x", gone: null }] }, []],
    ["a map whose key looks like a field", { mode: "A", byName: { gone: { needed: "x" } } }, []],
    [
      "a field within a map",
      { mode: "A", byName: { k: { needed: "x", gone: "y" } } },
      ["byName.gone"],
    ],
    ["no value where the default changed", {}, ["mode"]],
    ["a default that the provider filled in", { mode: "A", __defaults: ["mode"] }, ["mode"]],
    [
      "an encrypted block",
      { mode: "A", rules: secret({ ciphertext: "…" }) },
      ["rules.gone", "rules.needed"],
    ],
    [
      "a shown secret",
      { mode: "A", rules: secret({ plaintext: '[{"needed":"x","gone":1}]' }) },
      ["rules.gone"],
    ],
  ])("that sets %s", (_name, inputs, expected) => {
    expect(directPaths(inputs)).toEqual(expected);
  });

  test("keeps only its own types, puts what it sets first, and names just the resources that set it", () => {
    const { changes, scope } = narrow(
      stackExport([
        ["demo:a:R", "quiet", { mode: "A" }],
        ["demo:a:R", "loud", { mode: "A", rules: [{ needed: "hunter2", gone: "hunter2" }] }],
        ["demo:a:Typo", "lost", {}],
        ["other:a:R", "foreign", {}],
      ]),
    );
    expect(changes[0]).toMatchObject({
      path: "rules.gone",
      direct: true,
      urns: [urnOf("demo:a:R", "loud")],
    });
    expect(new Set(changes.map(({ member }) => member))).toEqual(new Set(["a.R"]));
    expect(scope.stack.unknown).toEqual(["demo:a:Typo"]);
    expect(JSON.stringify({ changes, scope })).not.toContain("hunter2");
  });

  test("is not troubled by what a default provider does not set", () => {
    const [old, next] = [[field("region"), field("zone")], []].map((fields) =>
      demoPackage([resource("Provider", fields, fields, { token: "pulumi:providers:demo" })]),
    );
    const stack = readStack(
      stackExport([["pulumi:providers:demo", "default_1_0_0", { zone: "a" }]]),
      "stack",
    );
    expect(narrowToStack(comparePackages(old, next), stack, old, next).changes).toMatchObject([
      { path: "zone", side: "input", direct: true },
    ]);
  });

  test("gives its provider's version, and nothing else that stands in its place", () => {
    const provider = (name, inputs) => ["pulumi:providers:demo", name, inputs];
    const text = stackExport([
      provider("default_8_41_1", {}),
      provider("eu", { version: "v9.0.0" }),
      provider("odd", { version: "<b>" }),
    ]);
    expect(providerVersions(readStack(text, "stack"), "demo")).toEqual(["8.41.1", "9.0.0"]);
  });

  test.each([
    '{"version":3,"deployment":{}}',
    '{"deployment":{"resources":null}}',
    '{"deployment":null}',
    '{"checkpoint":{}}',
  ])("may be empty: %s", (text) => expect(readStack(text, "stack").resources).toEqual([]));

  test.each([
    [
      '{"deployment":{"resources":[{"inputs":{"password":hunter2',
      /^stack is not valid JSON\. Is it cut off\?$/,
    ],
    ['{"name":"demo"}', /not a stack export: it has no deployment\.resources/],
    ['{"deployment":{"resources":[7]}}', /resource 0 has no URN/],
    ["config:\n  demo:a:key: hunter2\n", /is a stack's configuration, which lists no resources/],
    ['config:\n  app:tags: {"a": 1}\n', /is a stack's configuration/],
    ["<!doctype html>", /an HTML page/],
    ["", /lists no token or URN/],
  ])("is refused without quoting it: %s", (text, message) => {
    expect(() => readStack(text, "stack")).toThrow(message);
  });
});

test("a list takes tokens, SDK names and URNs with parents and spaces", () => {
  const urn = "urn:pulumi:dev::app::my:ui:Site$demo:a:R::front door";
  const { resources } = readStack(`demo:a:R, a.Unused\r\n  URN: ${urn}\r\nsee example.com`, "list");
  expect(resources).toEqual([
    { type: "demo:a:R", guessedAtLine: 1 },
    { type: "a.Unused", guessedAtLine: 1 },
    { type: "demo:a:R", urn },
  ]);
  expect(narrow(urn).changes.some(({ direct }) => direct)).toBe(false);
});

const narrowBetween = (old, next, text) =>
  narrowToStack(comparePackages(old, next), readStack(text, "stack"), old, next);

test("a default provider is hit through its config, and within objects stored as JSON text", () => {
  const provider = (batchFields, region) =>
    demoPackage(
      [
        resource("Provider", [field("batching", named("Batch"))], [], {
          token: "pulumi:providers:demo",
          role: "provider",
          config: [field("region", "string", region)],
        }),
      ],
      [objectType("Batch", batchFields)],
    );
  const text = stackExport([
    ["pulumi:providers:demo", "default_1_0_0", { batching: '{"after":"10s"}' }],
  ]);
  const { changes } = narrowBetween(
    provider([field("after")], {}),
    provider([], { required: true }),
    text,
  );
  expect(changes).toMatchObject([
    { path: "batching.after", direct: true },
    { path: "region", side: "config", direct: true },
  ]);
});

test("a lost value hits only the resources that give it", () => {
  const withValues = (values) =>
    demoPackage([resource("a.R", [field("f", arrayOf(named("a.E")))])], [enumType("a.E", values)]);
  const text = stackExport([
    ["demo:a:R", "keeps", { f: ["a"] }],
    ["demo:a:R", "loses", { f: ["a", "b"] }],
  ]);
  expect(narrowBetween(withValues(["a", "b"]), withValues(["a"]), text).changes).toMatchObject([
    { direct: true, urns: [urnOf("demo:a:R", "loses")] },
  ]);
});

test("a hand-written class is found by its real token", () => {
  const sdk = (unread) => demoPackage([], [], { handWritten: unread });
  const [old, next] = [sdk(["helm.v2.Chart", "helm.v3.Chart"]), sdk(["helm.v3.Chart"])];
  expect(narrowBetween(old, next, "demo:helm.sh/v2:Chart").changes).toMatchObject([
    { kind: "removed", direct: true },
  ]);
  expect(textReport(narrowBetween(old, next, "demo:helm.sh/v3:Chart"))).toContain(
    "not compared: `helm.v3.Chart`.",
  );
});

test("a report tells of changes elsewhere, and of a stack on another version", () => {
  const report = textReport(narrow(stackExport([["pulumi:providers:demo", "default_0_9_0", {}]])));
  expect(report).toContain("Nothing that concerns this stack (6 schema changes elsewhere)");
  expect(report).toContain("The stack uses version 0.9.0, but this compares from `1.0.0`.");
});

test("an unknown name is quoted only from a text that holds nothing but names", () => {
  expect(narrow("# mine\n- a.Typo\n- demo:a:R").scope.stack.unknown).toEqual(["a.Typo"]);
  const mixed = narrow("demo:a:R  one\nOutputs\n  host  db.Hunter2\n  key  demo:x:Hunter2");
  expect(mixed.scope.stack).toMatchObject({ unknown: [], unknownAtLines: [4] });
  expect(JSON.stringify(mixed) + textReport(mixed)).not.toContain("Hunter2");
});

test.each([
  ["pulumi:providers:demo  default_1_0_0", 0],
  [
    `pulumi:providers:demo  default_1_0_0\n URN: ${urnOf("pulumi:providers:demo", "default_1_0_0")}`,
    0,
  ],
  ["pulumi:providers:demo  europe", 1],
])("the listing %j is concerned by %i of the provider's changes", (text, count) => {
  const [old, next] = [[field("zone")], []].map((fields) =>
    demoPackage([resource("Provider", fields, [], { token: "pulumi:providers:demo" })]),
  );
  expect(narrowBetween(old, next, text).changes).toHaveLength(count);
});

test("direct hits come worst first, across members", () => {
  const old = demoPackage(["a.R", "a.S"].map((id) => resource(id, [field("x"), field("y")])));
  const next = demoPackage(
    ["a.R", "a.S"].map((id) => resource(id, [field("y", "string", { deprecated: "" })])),
  );
  const text = stackExport(["R", "S"].map((name) => [`demo:a:${name}`, name, { x: "1", y: "2" }]));
  expect(textReport(narrowBetween(old, next, text)).match(/\[\w+\]/g)).toEqual([
    "[breaking]",
    "[breaking]",
    "[risky]",
    "[risky]",
  ]);
});
