import { describe, expect, test } from "vitest";
import {
  arrayOf,
  demoPackage,
  enumType,
  field,
  func,
  mapOf,
  named,
  objectType,
  oneOf,
  resource,
  worded,
} from "../../test/support/models";
import { comparePackages } from "./comparePackages";
import { MAX_LISTED_PATHS } from "./pair/listChanges";

const REQUIRED = { required: true };
const SDK = {
  origin: "npm",
  knows: {
    integers: false,
    resourceSecrets: true,
    nestedSecrets: false,
    replacement: false,
    languages: ["typescript"],
  },
};

const brief = ({ severity, kind, side, path }) =>
  [severity, kind, side, path].filter(Boolean).join(" ");
const changesOf = (before, after) => worded(comparePackages(before, after).changes);
const diff = (before, after) => changesOf(before, after).map(brief);
const withInputs = (fields, types, rest) => demoPackage([resource("a.R", fields)], types, rest);
const withOutputs = (fields, types, rest) =>
  demoPackage([resource("a.R", [], fields)], types, rest);
const nested = (fields, rest) =>
  withInputs([field("x", named("a.X"))], [objectType("a.X", fields)], rest);
const says = (text, facts) => ({ description: { text }, facts });

describe("fields", () => {
  test.each([
    ["removed", [field("a")], [], ["breaking removed input a"]],
    ["added", [], [field("a")], ["safe added input a"]],
    ["added as required", [], [field("a", "string", REQUIRED)], ["breaking added input a"]],
    [
      "added with a default",
      [],
      [field("a", "boolean", { default: false })],
      ["risky added input a"],
    ],
    [
      "added with a default in prose",
      [],
      [field("a", "string", says("A", { default: "X" }))],
      ["risky added input a"],
    ],
    [
      "deletion protection",
      [],
      [field("deletionProtection", "boolean")],
      ["risky added input deletionProtection"],
    ],
    [
      "now required",
      [field("a")],
      [field("a", "string", REQUIRED)],
      ["breaking became-required input a"],
    ],
    [
      "now optional",
      [field("a", "string", REQUIRED)],
      [field("a")],
      ["safe became-optional input a"],
    ],
    [
      "required in Python alone",
      [field("a")],
      [field("a", "string", { requiredIn: { python: true } })],
      ["breaking became-required input a"],
    ],
    [
      "deprecated",
      [field("a")],
      [field("a", "string", { deprecated: "" })],
      ["risky deprecated input a"],
    ],
    [
      "now secret",
      [field("a")],
      [field("a", "string", { secret: true })],
      ["risky became-secret input a"],
    ],
    [
      "now plain",
      [field("a")],
      [field("a", "string", { plain: true })],
      ["breaking type-changed input a"],
    ],
    [
      "replaced by the SDK",
      [field("a")],
      [field("a", "string", { replaces: "sdk" })],
      ["risky forces-replacement input a"],
    ],
    [
      "default changed",
      [field("a", "number", { default: 0 })],
      [field("a", "number", { default: 1 })],
      ["risky default-changed input a"],
    ],
    [
      "default dropped",
      [field("a", "number", { default: 0 })],
      [field("a", "number")],
      ["risky default-changed input a"],
    ],
    [
      "variable dropped",
      [field("a", "string", { environment: ["A"] })],
      [field("a")],
      ["risky default-changed input a"],
    ],
    [
      "described anew",
      [field("a", "string", says("Old"))],
      [field("a", "string", says("New"))],
      ["docs docs-changed input a"],
    ],
    [
      "wrapped anew",
      [field("a", "string", says("One two"))],
      [field("a", "string", says("One\n two "))],
      [],
    ],
  ])("an input: %s", (_name, before, after, expected) => {
    expect(diff(withInputs(before), withInputs(after))).toEqual(expected);
  });

  test("an output breaks when it is no longer guaranteed, and not the reverse", () => {
    const [always, maybe] = [
      withOutputs([field("a", "string", REQUIRED)]),
      withOutputs([field("a")]),
    ];
    expect(diff(always, maybe)).toEqual(["breaking became-optional output a"]);
    expect(diff(maybe, always)).toEqual(["safe became-required output a"]);
  });

  test("a change says all that the contract asks", () => {
    const [change] = changesOf(nested([field("n", "number")]), nested([field("n")]));
    expect(change).toMatchObject({
      token: "demo:a:R",
      side: "input",
      path: "x.n",
      kind: "type-changed",
      severity: "breaking",
      before: "number",
      after: "string",
      message: "Type changed from `number` to `string`",
    });
  });

  test("nothing is listed beneath an added or removed parent", () => {
    const deep = nested([field("n", "string", REQUIRED)]);
    expect(diff(withInputs([]), deep)).toEqual(["safe added input x"]);
    expect(diff(deep, withInputs([]))).toEqual(["breaking removed input x"]);
    expect(diff(deep, demoPackage([]))).toEqual(["breaking removed"]);
  });
});

describe("types", () => {
  test.each([
    ["integer", "number", "safe"],
    ["number", "integer", "breaking"],
    ["string", oneOf("string", "number"), "safe"],
    [oneOf("string", "number"), "string", "breaking"],
    [mapOf("any"), mapOf("string"), "breaking"],
    [mapOf("string"), mapOf("any"), "safe"],
    ["string", arrayOf("string"), "breaking"],
    ["archive", "asset", "safe"],
    ["string", named("a.E"), "breaking"],
    [named("a.E"), "string", "safe"],
  ])("%j to %j is %s as an input, and breaks as an output", (before, after, severity) => {
    const types = [enumType("a.E", ["x"])];
    const versions = (build) => [before, after].map((type) => build([field("a", type)], types));
    expect(diff(...versions(withInputs))).toEqual([`${severity} type-changed input a`]);
    expect(diff(...versions(withOutputs))).toEqual(["breaking type-changed output a"]);
  });

  test("the order of a union, a type's name and an unresolved type are no change", () => {
    const version = (id, union, loose) =>
      withInputs(
        [field("a", named(id)), field("b", union), field("c", loose)],
        [objectType(id, [field("n")])],
      );
    const before = version("a.Old", oneOf("string", "number"), { kind: "unresolved", text: "?" });
    expect(diff(before, version("a.New", oneOf("number", "string"), "string"))).toEqual([]);
  });

  test("an enum breaks its writers when it loses a value", () => {
    const version = (build, values) => build([field("a", named("a.E"))], [enumType("a.E", values)]);
    const [two, one] = [["x", "y"], ["x"]];
    expect(diff(version(withInputs, two), version(withInputs, one))).toEqual([
      "breaking values-changed input a",
    ]);
    expect(diff(version(withInputs, one), version(withInputs, two))).toEqual([
      "safe values-changed input a",
    ]);
    expect(diff(version(withOutputs, two), version(withOutputs, one))).toEqual([
      "safe values-changed output a",
    ]);
  });

  describe("a union of objects", () => {
    const option = (id, tag, ...fields) =>
      objectType(id, [field("type", "string", { constant: tag }), ...fields]);
    const union = (...types) =>
      withInputs([field("u", oneOf(...types.map(({ id }) => named(id))))], types);

    test("is compared option by option, matched by constant", () => {
      const before = union(option("a.Cat", "cat", field("n")), option("a.Dog", "dog", field("n")));
      const after = union(option("a.Feline", "cat", field("n")), option("a.Canine", "dog"));
      expect(changesOf(before, after)).toMatchObject([
        { path: "u.n", message: "Removed (in `Dog`)" },
      ]);
    });

    test("tells once what its options share", () => {
      const before = union(option("a.Cat", "cat"), option("a.Dog", "dog"));
      const after = union(option("a.Cat", "cat", field("n")), option("a.Dog", "dog", field("n")));
      expect(changesOf(before, after)).toMatchObject([{ message: "Added (in `Cat`, `Dog`)" }]);
    });

    test("breaks when an option gives way to another", () => {
      const before = union(option("a.Cat", "cat"), option("a.Dog", "dog"));
      const after = union(option("a.Cat", "cat"), option("a.Eel", "eel"));
      expect(changesOf(before, after)).toMatchObject([
        { severity: "breaking", message: "The union lost `Dog` and gained `Eel`" },
      ]);
    });
  });
});

describe("what is no evidence", () => {
  test("facts that one source cannot know", () => {
    const known = nested([
      field("n", "integer", { secret: true, default: 1, replaces: "provider" }),
    ]);
    const unknown = nested([field("n", "number")], SDK);
    expect([...diff(known, unknown), ...diff(unknown, known)]).toEqual([]);
  });

  test("secrets, against an SDK from before they were marked", () => {
    const early = withInputs([field("a")], [], {
      ...SDK,
      knows: { ...SDK.knows, resourceSecrets: false },
    });
    expect(diff(early, withInputs([field("a", "string", { secret: true })], [], SDK))).toEqual([]);
  });

  test("a replacement mark, unless the old version uses such marks", () => {
    const mark = { replaces: "provider" };
    const both = withInputs([field("a", "string", mark), field("b", "string", mark)]);
    expect(diff(withInputs([field("a"), field("b")]), both)).toEqual([]);
    expect(diff(withInputs([field("a", "string", mark), field("b")]), both)).toEqual([
      "risky forces-replacement input b",
    ]);
  });

  test("a default or a list of values that only appears in the prose", () => {
    const stating = (facts) => withInputs([field("a", "string", says("Same", facts))]);
    const [silent, first] = [
      stating(undefined),
      stating({ default: "A", possibleValues: ["A", "B"] }),
    ];
    expect(diff(silent, first)).toEqual([]);
    expect(diff(first, silent)).toEqual(["risky default-changed input a"]);
    expect(diff(first, withInputs([field("a")]))).toEqual(["docs docs-changed input a"]);
    expect(diff(first, stating({ default: "a", possibleValues: ["b", "a"] }))).toEqual([]);
    expect(diff(first, stating({ default: "B", possibleValues: ["B"] }))).toEqual([
      "risky default-changed input a",
      "risky values-changed input a",
    ]);
  });

  test("examples, Python prose and overlays that only one kind of source has", () => {
    const examples = [{ body: { text: "code" }, languages: ["typescript"] }];
    const schema = demoPackage([
      resource("a.R", [], [], { description: { text: "A", textIn: { python: "a" } } }),
    ]);
    const members = [
      resource("a.R", [], [], { description: { text: "A" }, examples }),
      resource("a.Mixin", [], [], { overlay: {} }),
    ];
    expect(diff(schema, demoPackage(members, [], SDK))).toEqual([]);
    expect(diff(schema, demoPackage(members))).toEqual(["safe added", "docs docs-changed"]);
  });
});

describe("what code spells", () => {
  const withEnum = (id, name, type = named(id), rest = {}) =>
    withInputs(
      [field("a", type)],
      [{ ...enumType(id, ["x"]), values: [{ value: "x", name }] }],
      rest,
    );
  const withField = (type, traits, rest) => withInputs([field("a", type, traits)], [], rest);

  test.each([
    [
      "items that reject Outputs",
      (rest) => withField(arrayOf("string"), {}, rest),
      withField({ ...arrayOf("string"), plainItems: true }),
      "breaking type-changed",
    ],
    [
      "a new constant",
      (rest) => withField("string", {}, rest),
      withField("string", { constant: "x" }),
      "breaking type-changed",
    ],
    [
      "an enum member's name",
      (rest) => withEnum("a.E", "Old", undefined, rest),
      withEnum("a.E", "New"),
      "breaking values-changed",
    ],
    [
      "an enum's name",
      (rest) => withEnum("a.E", "X", undefined, rest),
      withEnum("a.F", "X"),
      "risky type-changed",
    ],
  ])("%s is a change, though not against an SDK", (_name, before, after, expected) => {
    expect(diff(before({}), after)).toEqual([`${expected} input a`]);
    expect(diff(before(SDK), after)).toEqual([]);
  });

  test("an open enum that loses a value says whom that breaks", () => {
    const open = (values) =>
      withInputs([field("a", oneOf("string", named("a.E")))], [enumType("a.E", values)]);
    expect(changesOf(open(["x", "y"]), open(["x"]))[0].message).toMatch(
      /lost `y`.*plain string still compiles/,
    );
  });
});

test("hand-written code is never said to come or go where the other version has it", () => {
  const sdk = (members, unread) =>
    demoPackage(members, [], {
      ...SDK,
      handWritten: unread,
    });
  const before = sdk([], ["Image", "helm.v2.Chart", "helm.v3.Chart", "parse"]);
  const after = sdk([resource("Image")], ["helm.v3.Chart"]);
  const told = (a, b) => changesOf(a, b).map((change) => `${brief(change)} ${change.member}`);
  expect(told(before, after)).toEqual([
    "breaking removed parse",
    "breaking removed helm.v2.Chart",
    "risky not-compared Image",
  ]);
  expect(told(after, before)).toEqual([
    "risky not-compared Image",
    "safe added parse",
    "safe added helm.v2.Chart",
  ]);
});

test("a hand-written constant that is now a generated enum is not removed", () => {
  const before = demoPackage([], [], { ...SDK, handWritten: ["Mode"] });
  expect(changesOf(before, demoPackage([], [enumType("Mode", ["API"])], SDK))).toEqual([]);
});

describe("output-only inputs", () => {
  const MARKED = says("State", { outputOnly: "(Output)" });
  const beneath = (fields) =>
    withInputs(
      [field("x", named("a.X"))],
      [objectType("a.X", [field("state", named("a.S"), MARKED)]), objectType("a.S", fields)],
    );

  test("a field that gains the marker is risky, unless it had no docs to lack it", () => {
    const marked = nested([field("n", "string", MARKED)]);
    expect(diff(nested([field("n", "string", says("State"))]), marked)).toEqual([
      "risky became-output-only input x.n",
    ]);
    expect(diff(nested([field("n")]), marked)).toEqual(["docs docs-changed input x.n"]);
  });

  test("what binds only those who set one does not break", () => {
    const before = beneath([field("a"), field("d", "string", { default: "1" })]);
    const after = beneath([
      field("a", "string", REQUIRED),
      field("b", "string", REQUIRED),
      field("c", "string", { default: "1" }),
      field("d", "string", { default: "2" }),
    ]);
    expect(diff(before, after)).toEqual([
      "risky became-required input x.state.a",
      "risky added input x.state.b",
      "safe added input x.state.c",
      "safe default-changed input x.state.d",
    ]);
  });
});

describe("renames", () => {
  test("an object that becomes a list is one change, and what is beneath is still compared", () => {
    const before = withOutputs(
      [field("policy", named("a.P"))],
      [objectType("a.P", [field("a"), field("b")])],
    );
    const after = withOutputs(
      [field("policies", arrayOf(named("a.P")))],
      [objectType("a.P", [field("a", "number"), field("b")])],
    );
    const changes = changesOf(before, after);
    expect(changes).toMatchObject([
      { kind: "renamed", severity: "breaking", path: "policy", newPath: "policies" },
      { kind: "type-changed", path: "policy.a", newPath: "policies.a" },
    ]);
    expect(changes[0].likely).toBeUndefined();
  });

  test.each([
    [field("instance"), field("instanceName")],
    [field("ipv4range"), field("ipv4Range")],
    [field("enableLogs", "boolean", says("Logs")), field("logsOn", "boolean", says("Logs"))],
  ])("%j is likely renamed", (before, after) => {
    expect(changesOf(withInputs([before]), withInputs([after]))).toMatchObject([
      {
        kind: "renamed",
        severity: "breaking",
        likely: true,
        path: before.name,
        newPath: after.name,
      },
    ]);
  });

  test.each([
    ["another type", [field("instanceName", "number")]],
    ["an unrelated name", [field("zone")]],
    ["two candidates", [field("instanceName"), field("instanceId")]],
  ])("a sibling is not taken for a rename with %s", (_name, after) => {
    const kinds = changesOf(withInputs([field("instance")]), withInputs(after)).map(
      ({ kind }) => kind,
    );
    expect(kinds).toEqual(["removed", ...after.map(() => "added")]);
  });

  test("an alias renames a member, whose fields are then compared", () => {
    const before = demoPackage([resource("a.Old", [field("n")])]);
    const after = demoPackage([resource("b.New", [], [], { aliases: ["demo:a/old:Old"] })]);
    expect(changesOf(before, after)).toMatchObject([
      {
        kind: "renamed",
        severity: "breaking",
        token: "demo:a:Old",
        newToken: "demo:b:New",
        path: "",
      },
      { kind: "removed", token: "demo:a:Old", newMember: "b.New", path: "n" },
    ]);
  });

  test("a new token under the same name is safe only with an alias", () => {
    const before = demoPackage([resource("a.R", [], [], { token: "demo:A:R" })]);
    const after = (aliases) => demoPackage([resource("a.R", [], [], { aliases })]);
    expect(diff(before, after(["demo:A:R"]))).toEqual(["safe renamed"]);
    expect(diff(before, after(undefined))).toEqual(["breaking renamed"]);
  });
});

describe("members", () => {
  test("a function's plain result, positional order, methods and config are compared", () => {
    const version = (returns, positional, methodInputs, config) =>
      demoPackage([
        func("a.f", [field("a"), field("b")], [], { returns: { kind: returns }, positional }),
        resource("Provider", [], [], {
          config,
          methods: [func("Provider.m", methodInputs, [], { kind: "method" })],
        }),
      ]);
    const changes = changesOf(
      version("string", ["a", "b"], [field("m")], [field("c")]),
      version("number", ["b", "a"], [], []),
    );
    expect(changes.map(brief)).toEqual([
      "breaking removed config c",
      "breaking removed input m",
      "breaking signature-changed",
      "breaking type-changed output",
    ]);
    expect(changes[1]).toMatchObject({ member: "Provider", method: "m" });
  });

  test("two different packages are refused", () => {
    expect(() => diff(demoPackage([]), demoPackage([], [], { name: "other" }))).toThrow(
      /different packages: demo and other/,
    );
  });
});

describe("large graphs", () => {
  const ladder = (levels, branches, leaf) => {
    const step = (level) => branches.map((name) => field(name, named(`a.T${level}`)));
    const types = Array.from({ length: levels }, (_, level) =>
      objectType(`a.T${level}`, level === levels - 1 ? leaf : step(level + 1)),
    );
    return withInputs(step(0), types);
  };

  test("a few paths to one change are each listed", () => {
    const changes = changesOf(ladder(2, ["l", "r"], [field("n")]), ladder(2, ["l", "r"], []));
    expect(changes.map(({ path }) => path)).toEqual(["l.l.n", "l.r.n", "r.l.n", "r.r.n"]);
    expect(changes.length).toBeLessThan(MAX_LISTED_PATHS);
  });

  test("a trillion are listed once and counted", () => {
    const changes = changesOf(ladder(40, ["l", "r"], [field("n")]), ladder(40, ["l", "r"], []));
    expect(changes).toMatchObject([{ kind: "removed", places: 2 ** 40 }]);
  });

  test("a chain deeper than the call stack is followed", () => {
    const changes = changesOf(ladder(20_000, ["l"], [field("n")]), ladder(20_000, ["l"], []));
    expect(changes.map(({ path }) => path.length)).toEqual([40_001]);
  });

  test("a recursive type is told once, by its shortest path", () => {
    const tree = (...more) => nested([field("children", arrayOf(named("a.X"))), ...more]);
    expect(changesOf(tree(field("n")), tree())).toMatchObject([{ path: "x.n", recursive: true }]);
  });
});

test("a module that an SDK spells anew breaks, though its ids stay", () => {
  const sdk = (rest) => demoPackage([resource("myapp.R", [], [], rest)], [], SDK);
  const old = sdk({ moduleIn: { typescript: "myApp", python: "my_app" } });
  expect(changesOf(old, sdk({}))).toMatchObject([
    { severity: "breaking", before: "myApp", after: "myapp" },
    { severity: "breaking", before: "my_app", after: "myapp" },
  ]);
  expect(diff(old, demoPackage([resource("myapp.R")]))).toEqual([]);
});

describe("an npm package against a wheel", () => {
  const WHEEL = { origin: "pypi", knows: { ...SDK.knows, integers: true, languages: ["python"] } };
  const withBlock = (rest, { always = {}, needed = {}, text = "" }) =>
    demoPackage(
      [
        resource(
          "a.R",
          [field("size", "string", { ...needed, ...says(text) })],
          [field("x", named("a.X"))],
        ),
      ],
      [objectType("a.X", [field("y", "string", always)])],
      rest,
    );

  test("differs in nothing that a schema says to TypeScript alone", () => {
    const npm = withBlock(SDK, { always: REQUIRED, text: "See `kmsKey`." });
    const wheel = withBlock(WHEEL, { text: "See `kms_key`." });
    expect([diff(npm, wheel), diff(wheel, npm)]).toEqual([[], []]);
    const orResource = oneOf({ kind: "string" }, { kind: "resource", id: "a.R" });
    expect(
      diff(
        withInputs([field("role", orResource)], [], SDK),
        withInputs([field("role")], [], WHEEL),
      ),
    ).toEqual([]);
  });

  test("still shows an input that is now required, and an output that may now be absent", () => {
    expect(
      diff(withBlock(WHEEL, { always: REQUIRED }), withBlock(SDK, { needed: REQUIRED })).sort(),
    ).toEqual(["breaking became-optional output x.y", "breaking became-required input size"]);
  });
});
