import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { arrayOf, field, mapOf, named, oneOf } from "../../../test/support/models";
import { memberName } from "../../languages/names";
import { InputError } from "../../model/InputError";
import { readSchema } from "./readSchema";

const string = { type: "string" };
const ref = (name) => ({ $ref: `#/types/demo:index:${name}` });
const read = (schema, origin = {}) =>
  readSchema(JSON.stringify({ name: "demo", ...schema }), { fileName: "s.json", ...origin });
const member = (pkg, id) => pkg.members.find((candidate) => candidate.id === id);
const withPot = (pot, rest = {}) => read({ resources: { "demo:index:Pot": pot }, ...rest });

function refusal(text, fileName = "s.json") {
  try {
    readSchema(typeof text === "string" ? text : JSON.stringify(text), { fileName });
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(fileName);
    return error.message;
  }
  return "accepted";
}

describe("names", () => {
  test("modules come from moduleFormat, and each language applies its own overrides", () => {
    const pkg = read({
      meta: { moduleFormat: "(.*)(?:/[^/]*)" },
      language: {
        nodejs: { moduleToPackage: { "net.k8s.io/v1": "net/v1" } },
        python: { moduleNameOverrides: { "net.k8s.io/v1": "network/v1" } },
      },
      resources: {
        "demo:index:root": {},
        "demo:index/other:Other": {},
        "demo:potShed/pot:Pot": {},
        "demo:net.k8s.io/v1/rule:Rule": {},
      },
      functions: { "demo:potShed/x:RouterStatus": {} },
      types: { "demo:potShed/Lid:Lid": { type: "object" } },
    });
    expect(pkg.members.map(({ id, moduleIn }) => [id, moduleIn?.python])).toEqual([
      ["Other", undefined],
      ["Provider", undefined],
      ["Root", undefined],
      ["net.v1.Rule", "network.v1"],
      ["potshed.Pot", undefined],
      ["potshed.routerStatus", undefined],
    ]);
    expect(pkg.types).toMatchObject([{ id: "potshed.Lid", moduleIn: { typescript: "potShed" } }]);
  });

  test("colliding ids get a suffix that does not depend on the file's order", () => {
    const ids = (tokens) =>
      read({ resources: Object.fromEntries(tokens.map((token) => [token, {}])) })
        .members.filter(({ role }) => !role)
        .map(({ id, token }) => `${id} ${token}`);
    const expected = ["Pot demo::Pot", "Pot~2 demo:index:Pot"];
    expect(ids(["demo::Pot", "demo:index:Pot"])).toEqual(expected);
    expect(ids(["demo:index:Pot", "demo::Pot"])).toEqual(expected);
  });

  test("SDK names follow the namespace and the language sections", () => {
    const language = { python: { inputTypes: "classes", compatibility: "tfbridge20" } };
    expect(read({ name: "big-pot", namespace: "acme", language }).sdk).toEqual({
      typescript: { packageName: "@acme/big-pot", hasLegacyNames: false, typesPlainObjects: true },
      python: { packageName: "acme_big_pot", hasLegacyNames: true, typesPlainObjects: false },
    });
  });

  test.each([
    [{ version: "1.0.0" }, { version: "v3.0.0", fileName: "s-2.0.0.json" }, "3.0.0"],
    [{ version: "v1.0.0" }, { fileName: "s-2.0.0.json" }, "1.0.0"],
    [{}, { fileName: "s-v2.0.0-beta.1.JSON" }, "2.0.0-beta.1"],
    [{ version: "latest" }, { fileName: "1.2.3/s.json" }, "0.0.0-local"],
  ])("the version of %j from %j is %s", (schema, origin, version) => {
    expect(read(schema, origin).version).toBe(version);
  });

  test("enum members are named as each SDK names them", () => {
    const values = [{ value: "a", name: "DropletS1VCPU1GB_AMD" }, { value: "twin-wall" }];
    const types = {
      "demo:index:Size": { ...string, enum: [...values, { value: "*" }, { value: "4k" }] },
    };
    expect(read({ types }).types[0].values.map((v) => [v.name, v.nameIn.python])).toEqual([
      ["DropletS1VCPU1GB_AMD", "DROPLET_S1_VCPU1_G_B_AMD"],
      ["Twin_wall", "TWIN_WALL"],
      ["Asterisk", "ASTERISK"],
      ["Size_4k", "SIZE_4K"],
    ]);
  });
});

describe("types", () => {
  const external = (pkg, target, module, name) => ({
    kind: "external",
    package: pkg,
    target,
    module,
    name,
  });
  const types = { "demo:a/b:Lid": { type: "object" } };

  test.each([
    [{ type: "object" }, mapOf("string")],
    [
      { type: "array", items: { ...string, plain: true } },
      { ...arrayOf("string"), plainItems: true },
    ],
    [{ ...string, oneOf: [string, { type: "integer" }] }, oneOf("string", "integer")],
    [{ ...string, $ref: "#/types/demo:a%2Fb:Lid" }, named("a.b.Lid")],
    [{ $ref: "#/types/demo:a/b:Lid" }, named("a.b.Lid")],
    [{ $ref: "#/resources/demo:index:Pot" }, { kind: "resource", id: "Pot" }],
    [{ $ref: "#/provider" }, { kind: "resource", id: "Provider" }],
    [{ $ref: "#/resources/pulumi:providers:demo" }, { kind: "resource", id: "Provider" }],
    [{ $ref: "pulumi.json#/Json" }, { kind: "any" }],
    [
      { $ref: "/aws/v7.0.0/schema.json#/types/aws:eks%2FRule:Rule" },
      external("aws", "type", "eks", "Rule"),
    ],
    [
      { $ref: "https://x.test/aws/v6.0.0/schema.json#/provider" },
      external("aws", "resource", "", "Provider"),
    ],
  ])("%j", (spec, type) => {
    const pkg = withPot({ inputProperties: { x: spec } }, { types });
    expect([member(pkg, "Pot").inputs[0].type, pkg.warnings]).toEqual([type, []]);
  });

  test("a dangling reference warns, and falls back to its sibling type", () => {
    const pkg = withPot({ inputProperties: { a: ref("Gone"), b: { ...ref("Gone"), ...string } } });
    expect(member(pkg, "Pot").inputs).toEqual([
      field("a", { kind: "unresolved", text: "#/types/demo:index:Gone" }),
      field("b"),
    ]);
    expect(pkg.warnings.map(({ where }) => where)).toEqual([
      '$.resources["demo:index:Pot"].inputProperties.a',
      '$.resources["demo:index:Pot"].inputProperties.b',
    ]);
  });

  test("a type has the sides that reach it, or both where none does", () => {
    const object = (properties = {}) => ({ type: "object", properties });
    const pkg = withPot(
      {
        inputProperties: { a: ref("In") },
        properties: { b: ref("Out") },
        stateInputs: { properties: { c: ref("Pot") } },
      },
      {
        types: {
          "demo:index:In": object({ self: ref("In") }),
          "demo:index:Out": object(),
          "demo:index:Pot": object(),
          "demo:index:Unused": object(),
        },
      },
    );
    expect(pkg.types.map(({ id, input, output }) => [id, !!input, !!output])).toEqual([
      ["In", true, false],
      ["Out", false, true],
      ["Pot", true, false],
      ["Unused", true, true],
    ]);
    expect(member(pkg, "Pot").isArgsNameTaken).toBe(true);
  });

  test("nodejs overrides of required apply to TypeScript alone", () => {
    const language = { nodejs: { requiredInputs: [], requiredOutputs: ["a", "b"] } };
    const port = {
      type: "object",
      properties: { a: string, b: string },
      required: ["a"],
      language,
    };
    const [{ input, output }] = read({ types: { "demo:index:Port": port } }).types;
    expect(input).toEqual([field("a", "string", { requiredIn: { python: true } }), field("b")]);
    expect(output).toEqual([
      field("a", "string", { required: true }),
      field("b", "string", { required: true, requiredIn: { python: false } }),
    ]);
  });

  test("disableUnionOutputTypes leaves outputs their fallback type", () => {
    const properties = { x: { ...string, oneOf: [string, { type: "number" }] } };
    const language = { nodejs: { disableUnionOutputTypes: true } };
    const pot = member(withPot({ inputProperties: properties, properties }, { language }), "Pot");
    expect([pot.inputs, pot.outputs]).toEqual([
      [field("x", oneOf("string", "number"))],
      [field("x")],
    ]);
  });
});

describe("members", () => {
  test("a property's facts land on the side where they mean something", () => {
    const shared = { ...string, const: "v1", secret: true, deprecationMessage: "Gone soon." };
    const spec = { ...shared, plain: true, default: "", defaultInfo: { environment: ["X"] } };
    const pkg = withPot({
      inputProperties: { x: spec },
      properties: { x: { ...spec, replaceOnChanges: true } },
      aliases: ["demo:old:Pot", { type: "demo:older:Pot" }, { name: "no token" }],
    });
    const both = { constant: "v1", secret: true, deprecated: "Gone soon.", replaces: "sdk" };
    expect(member(pkg, "Pot")).toStrictEqual({
      kind: "resource",
      id: "Pot",
      module: "",
      name: "Pot",
      token: "demo:index:Pot",
      inputs: [field("x", "string", { ...both, plain: true, default: "", environment: ["X"] })],
      outputs: [field("x", "string", both)],
      aliases: ["demo:old:Pot", "demo:older:Pot"],
    });
  });

  test("a method belongs to its resource, without __self__", () => {
    const inputs = { properties: { __self__: { $ref: "#/resources/demo:index:Pot" }, x: string } };
    const pkg = withPot(
      { methods: { fill: "demo:index:Pot/fill" } },
      { functions: { "demo:index:Pot/fill": { inputs } } },
    );
    expect(pkg.members.map(({ id }) => id)).toEqual(["Pot", "Provider"]);
    expect(member(pkg, "Pot").methods).toMatchObject([{ id: "Pot.fill", inputs: [field("x")] }]);
  });

  test("config.defaults lists the required variables", () => {
    const pkg = read({ config: { variables: { a: string, b: string }, defaults: ["b"] } });
    expect(member(pkg, "Provider")).toMatchObject({
      token: "pulumi:providers:demo",
      config: [field("a"), field("b", "string", { required: true })],
    });
  });

  test.each([
    [{ outputs: {} }, { outputs: [], onlyForm: "direct" }],
    [
      { outputs: string, plain: false },
      { returns: { kind: "string" }, onlyForm: "output" },
    ],
    [{ outputs: { properties: { x: string } } }, { outputs: [field("x")] }],
    [
      { inputs: { properties: { a: string, b: string } }, multiArgumentInputs: ["b", "a"] },
      { positional: ["b", "a"] },
    ],
  ])("the function %j", (spec, expected) => {
    expect(member(read({ functions: { "demo:index:f": spec } }), "f")).toMatchObject(expected);
  });

  test("__proto__ is a name like any other", () => {
    const text = `{"name":"demo","resources":{"demo:constructor:__proto__":{"properties":{"__proto__":{"type":"string"}}}}}`;
    for (const fileName of ["s.json", "s.yaml"]) {
      const pkg = readSchema(text, { fileName });
      expect(member(pkg, "constructor.__proto__").outputs).toEqual([field("__proto__")]);
    }
  });
});

describe("files", () => {
  const schema = {
    name: "demo",
    resources: {
      "demo:index:Pot": { description: "A pot.\n\nOf clay.", properties: { x: string } },
    },
  };
  const clean = read(schema);

  test.each([
    ["s.json", `\uFEFF${JSON.stringify(schema, null, 2).replaceAll("\n", "\r\n")}`],
    ["S.YML", `\uFEFF${stringify(schema).replaceAll("\n", "\r\n")}`],
    ["schema", stringify(schema)],
    ["schema", JSON.stringify(schema)],
    ["s.json", JSON.stringify({ ...schema, types: null, functions: [], config: {}, meta: null })],
  ])("%s as people save it: %#", (fileName, text) => {
    expect(readSchema(text, { fileName })).toEqual(clean);
  });

  test.each([
    [" \n", "it is empty"],
    ["<!doctype html>", "HTML"],
    [JSON.stringify(schema).slice(0, -9), "cut short"],
    [[], "its top level is not an object"],
    [{ name: "demo", types: "index.d.ts", scripts: {} }, "not a Pulumi package schema"],
    [{ name: "app", version: "1.0.0", dependencies: {} }, "not a Pulumi package schema"],
    [{ name: "../up", resources: {} }, "At $.name"],
    [{ name: "demo", resources: { Pot: {} } }, "At $.resources.Pot: a token has the form"],
    [{ name: "demo", provider: { required: "x" } }, "At $.provider.required: expected a list"],
    [{ name: "demo", meta: { moduleFormat: "(?=x)" } }, "not a Go regular expression"],
    [`{"name":"demo","types":${"[".repeat(1e6)}`, "more than 100 levels"],
  ])("bad JSON is refused: %#", (text, cause) => {
    expect(refusal(text)).toContain(cause);
  });

  const doubling = (use) =>
    Array.from({ length: 40 }, (_, at) => `k${at + 1}: &a${at + 1} ${use(`*a${at}`)}`).join("\n");

  test.each([
    ["name: demo\ntypes: {a: 1\nb", "at line 3"],
    ["name: a\n---\nname: b", "more than one YAML document"],
    [`name: demo\ntypes: ${"[".repeat(1e5)}`, "more than 100 levels"],
    [`types:\n${"- ".repeat(1e5)}`, "more than 100 levels"],
    ["name: demo\ntypes: &a { x: *a }", "*a does not follow a finished anchor"],
    [`k: &a0 [x]\n${doubling((alias) => `[${alias}, ${alias}]`)}`, "aliases expand"],
    [`k: &a0 {x: 1}\n${doubling((alias) => `{<<: [${alias}, ${alias}]}`)}`, "aliases expand"],
    [`k: &a x\nl: [${"*a,".repeat(2001)}]`, "more than 2000 YAML aliases"],
  ])("bad YAML is refused: %#", (text, cause) => {
    expect(refusal(text, "s.yaml")).toContain(cause);
  });

  test("a moduleFormat that would hang a backtracking engine does not", () => {
    const resources = { [`demo:${"a".repeat(200)}!:Pot`]: {} };
    expect(member(read({ meta: { moduleFormat: "^(a+)+$" }, resources }), "Pot")).toBeDefined();
  });

  test("messages hold no terminal escapes", () => {
    expect(refusal({ name: "demo", resources: { "\u001b[2J\u009b": {} } })).not.toMatch(/\p{Cc}/u);
    expect(refusal('{"name": \u001b[2J}')).not.toMatch(/\p{Cc}/u);
  });
});

describe("as Pulumi binds it", () => {
  const types = {
    "demo:index:Clay": { type: "string", enum: [{ value: "red" }] },
    "demo:index:Size": { type: "integer", enum: [{ value: 3 }, { value: 12 }] },
  };

  test("a lone digit names its enum member in words", () => {
    expect(read({ types }).types[1].values).toMatchObject([
      { name: "Three", nameIn: { python: "THREE" } },
      { name: "Size_12", nameIn: { python: "SIZE_12" } },
    ]);
  });

  test.each([
    ["get-thing", "getThing", "get_thing"],
    ["IAMPolicy", "iampolicy", "iam_policy"],
  ])("the function %s is %s and %s", (name, typescript, python) => {
    const pkg = read({ functions: { [`demo:index:${name}`]: {} } });
    expect(memberName(member(pkg, typescript), "typescript")).toBe(typescript);
    expect(memberName(member(pkg, typescript), "python")).toBe(python);
  });

  test("a reference needs no slash after its hash", () => {
    const pkg = withPot({ inputProperties: { x: { $ref: "#types/demo:index:Clay" } } }, { types });
    expect([member(pkg, "Pot").inputs[0].type, pkg.warnings]).toEqual([named("Clay"), []]);
  });

  test("a provider keeps the outputs that are string enums", () => {
    const pkg = read({ types, provider: { properties: { clay: ref("Clay"), size: ref("Size") } } });
    expect(member(pkg, "Provider").outputs.map(({ name }) => name)).toEqual(["clay"]);
  });

  test("an extension package has no provider", () => {
    const pkg = withPot({}, { extensionParameterization: { baseProvider: { name: "base" } } });
    expect(pkg.members.map(({ id }) => id)).toEqual(["Pot"]);
  });

  test("a default or constant of another type is left out, with a warning", () => {
    const inputProperties = {
      a: { type: "integer", default: "10" },
      b: { ...ref("Clay"), const: 1 },
      c: { type: "number", default: 10 },
    };
    const pkg = withPot({ inputProperties }, { types });
    expect(member(pkg, "Pot").inputs.map((x) => x.default ?? x.constant)).toEqual([
      undefined,
      undefined,
      10,
    ]);
    expect(pkg.warnings.map(({ message }) => message)).toEqual([
      '"10" is not a value of the type integer, so it is left out.',
      "1 is not a value of the type string, so it is left out.",
    ]);
  });
});
