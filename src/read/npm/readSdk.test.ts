import { describe, expect, test } from "vitest";
import { arrayOf, field, mapOf, named, oneOf } from "../../../test/support/models";
import { readSdk } from "../../../test/support/readSdk";
import { SDK_STYLES, sdkFiles, tinySdk } from "../../../test/support/tinySdk";
import { InputError } from "../../model/InputError";
import { openSdk, sdkReader } from "./readSdk";

const read = (changes = {}) => readSdk(sdkFiles({ ...tinySdk(), ...changes }));
const member = (pkg, id) => pkg.members.find((candidate) => candidate.id === id);
const required = { required: true };

/** The SDK with one more input on its resource. */
function withInput(declaration, changes = {}, imports = "") {
  const pot = tinySdk()["shed/pot.d.ts"].replace("interface PotArgs {", `$& ${declaration}`);
  const pkg = read({ "shed/pot.d.ts": imports + pot, ...changes });
  return { ...pkg, x: member(pkg, "shed.Pot").inputs.find(({ name }) => name === "x") };
}

test.each(SDK_STYLES)("the %s style of the generator gives the same model", (style) => {
  const pkg = readSdk(sdkFiles(tinySdk(style)));
  const isOldest = style === "oldest";
  const code = field("code", "string", isOldest ? {} : { secret: true });
  const lid = field("lid", named("shed.PotLid"));
  expect(pkg).toMatchObject({ name: "demo", version: "1.0.0", warnings: [] });
  expect(pkg.knows.resourceSecrets).toBe(!isOldest);
  expect(pkg.members).toEqual([
    {
      kind: "resource",
      id: "shed.Pot",
      module: "shed",
      name: "Pot",
      token: "demo:shed/pot:Pot",
      description: { text: "A pot for */ plants." },
      aliases: ["demo:shed/jar:Jar"],
      inputs: [
        code,
        { ...lid, ...required },
        field("tags", mapOf(arrayOf("string"))),
        field("width", "number", {
          default: 12,
          environment: ["WIDTH"],
          description: { text: "Its width." },
          deprecated: "Use the lid's.",
        }),
      ],
      outputs: [code, { ...lid, ...required }],
    },
    {
      kind: "function",
      id: "shed.getPot",
      module: "shed",
      name: "getPot",
      token: "demo:shed/getPot:getPot",
      description: { text: "Finds a pot." },
      deprecated: "Keep track of your pots.",
      inputs: [field("name", "string", required)],
      outputs: [lid],
      onlyForm: isOldest ? "direct" : undefined,
    },
  ]);
  expect(pkg.types).toEqual([
    {
      kind: "object",
      id: "shed.PotLid",
      module: "shed",
      name: "PotLid",
      input: [
        field("age", "number", {
          description: { text: "Its age." },
          facts: { outputOnly: "(Output)" },
        }),
        field("inner", named("shed.PotLid")),
      ],
      output: [field("age", "number", required)],
    },
  ]);
});

test("CRLF, a byte-order mark and a bin/ folder change nothing", () => {
  const { "package.json": json, ...code } = tinySdk();
  const saved = Object.entries(code).map(([path, text]) => [
    `bin/${path}`,
    `\uFEFF${text.replaceAll("\n", "\r\n")}`,
  ]);
  const main = JSON.stringify({ ...JSON.parse(json), main: "./bin/index.js" });
  expect(readSdk(sdkFiles({ ...Object.fromEntries(saved), "package.json": main }))).toEqual(read());
});

describe("types", () => {
  test.each([
    ["x?: string[];", field("x", { ...arrayOf("string"), plainItems: true }, { plain: true })],
    ['x?: pulumi.Input<"v1">;', field("x", "string", { constant: "v1" })],
    ["x?: pulumi.Input<pulumi.asset.Asset | pulumi.asset.Archive>;", field("x", "asset")],
    ["x?: pulumi.Input<string | number>;", field("x", oneOf("string", "number"))],
    ["x?: pulumi.Input<Pot>;", field("x", { kind: "resource", id: "shed.Pot" })],
    ["x: any;", field("x", "any", required)],
  ])("%s", (declaration, expected) => {
    expect(withInput(declaration)).toMatchObject({ x: expected, warnings: [] });
  });

  test("another package's type is an external reference", () => {
    const imports = 'import * as pulumiAws from "@pulumi/aws";';
    expect(withInput("x?: pulumiAws.types.input.ec2.Rule;", {}, imports).x.type).toEqual({
      kind: "external",
      package: "aws",
      target: "type",
      module: "ec2",
      name: "Rule",
    });
  });

  test("an enum has its values, and is found from its module too", () => {
    const enums = `export declare const Size: {
      /** @deprecated Too big. */
      readonly Big: "big";
    };
    /** How big. */
    export type Size = (typeof Size)[keyof typeof Size];`;
    const pkg = withInput(
      "x?: Size;",
      { "types/enums/shed/index.d.ts": enums },
      'import { Size } from "./index";',
    );
    expect(pkg.x.type).toEqual(named("shed.Size"));
    expect(pkg.types[1]).toMatchObject({
      base: "string",
      description: { text: "How big." },
      values: [{ name: "Big", value: "big", deprecated: "Too big." }],
    });
  });

  test("a function's twin input types fold into one, with the nested defaults", () => {
    const pkg = read({
      "types/input.d.ts": `export declare namespace shed {
        interface PotLid { age?: pulumi.Input<number>; }
        interface Filter { limit?: number; }
        interface FilterArgs { limit?: pulumi.Input<number>; }
      }`,
      "types/input.js": `(function (shed) {
        function filterArgsProvideDefaults(val) { return { ...val, limit: (val.limit) ?? -1 }; }
      })(shed);`,
    });
    expect(pkg.types.map(({ id }) => id)).toEqual(["shed.Filter", "shed.PotLid"]);
    expect(pkg.types[0].input).toEqual([field("limit", "number", { default: -1 })]);
  });
});

test("the provider has its methods and config", () => {
  const pkg = read({
    "provider.d.ts": `export declare class Provider extends pulumi.ProviderResource {
      constructor(name: string, args?: ProviderArgs, opts?: pulumi.ResourceOptions);
      ping(args: Provider.PingArgs): pulumi.Output<Provider.PingResult>;
    }
    export interface ProviderArgs {}
    export declare namespace Provider {
      interface PingArgs { times: pulumi.Input<number>; }
      interface PingResult { readonly up: boolean; }
    }`,
    "provider.js": `class Provider extends pulumi.ProviderResource {
      static __pulumiType = 'demo';
      ping(args) { return pulumi.runtime.call("pulumi:providers:demo/ping", { "__self__": this }, this); }
    }`,
    "config/vars.d.ts": "export declare const zone: string | undefined;",
    "config/vars.js": `Object.defineProperty(exports, "zone", {
      get() { return __config.get("zone") ?? utilities.getEnv("ZONE"); },
    });`,
  });
  expect(member(pkg, "Provider")).toMatchObject({
    token: "pulumi:providers:demo",
    role: "provider",
    config: [field("zone", "string", { environment: ["ZONE"] })],
    methods: [
      {
        id: "Provider.ping",
        token: "pulumi:providers:demo/ping",
        inputs: [field("times", "number", required)],
        outputs: [field("up", "boolean", required)],
      },
    ],
  });
});

describe("what is not understood is reported", () => {
  const messages = ({ warnings }) => warnings.map(({ message }) => message).join("\n");

  test.each([
    ["x?: () => void;", "() => void"],
    ["x?: outputs.shed.Gone;", "shed.Gone"],
  ])("%s", (declaration, text) => {
    const pkg = withInput(declaration);
    expect(pkg.x.type).toEqual({ kind: "unresolved", text });
    expect(messages(pkg)).toContain(text);
  });

  test("a hand-written alias of a string is a string, but an interface is no resource", () => {
    const pkg = withInput(
      "x?: ARN | Policy;",
      { "arn.d.ts": 'export type ARN = "a" | "b"; export interface Policy { a: "b" }' },
      'import { ARN, Policy } from "..";',
    );
    expect(pkg.x.type).toEqual(oneOf("string", { kind: "unresolved", text: "Policy" }));
    expect(messages(pkg)).toContain("Policy");
  });

  test("hand-written classes, functions and methods are named, and not shown", () => {
    const pkg = read({
      "shed/mixins.d.ts": `export declare class Chart extends Base { constructor(name: string, config: A | B); }
        export declare function parse(text: string): string;
        declare module "./pot" { interface Pot { onFull(): void; } }`,
      "shed/mixins.js": `class Chart { static __pulumiType = "demo:shed:Chart"; }
        function parse(text) { return pulumi.runtime.invoke("demo:shed:decode", { text }); }`,
    });
    expect(pkg.members).toEqual(read().members);
    expect(messages(pkg)).toBe(
      "Hand-written code is not shown: Chart, parse, extra methods of Pot.",
    );
    expect(pkg.handWritten).toEqual(["shed.Chart", "shed.parse"]);
  });

  test("a file with a syntax error", () => {
    expect(read({ "shed/getPot.d.ts": "export declare function (" }).warnings).toMatchObject([
      { where: "shed/getPot.d.ts", message: expect.stringContaining("syntax error") },
    ]);
  });
});

test.each([
  [{ "package.json": "{" }, /package\.json cannot be read/],
  [{ "shed/pot.js": "", "shed/getPot.js": "" }, /no Pulumi provider SDK/],
  [{ "shed/pot.d.ts": "export {", "shed/getPot.js": "" }, /shed\/pot\.d\.ts has a syntax error/],
  [{ "a.d.ts": `type A = a${"[]".repeat(9000)}` }, /a\.d\.ts nests too deeply/],
  [{ "shed/pot.js": `x = [${"1,".repeat(2 ** 21)}];` }, /pot\.js is too large: the limit is 4 MB/],
])("bad input is refused: %#", (changes, message) => {
  expect(() => read(changes)).toThrow(InputError);
  expect(() => read(changes)).toThrow(message);
});

test("a long union is not a deep one", () => {
  const options = Array.from({ length: 5000 }, (_, at) => `"size${at}"`).join(" | ");
  expect(read({ "sizes.d.ts": `export type Size = ${options};` }).warnings).toEqual([]);
});

test("a result that is also its own promise is a result", () => {
  const getPot = tinySdk()["shed/getPot.d.ts"].replace(
    "Promise<GetPotResult>",
    "$& & GetPotResult",
  );
  expect(read({ "shed/getPot.d.ts": getPot })).toEqual(read());
});

test.each([
  ["a template of many lines", `x = \`${"some plain words\n".repeat(3000)}\`;`],
  ["a long list", `x = [${"-a.b + 1, ".repeat(2500)}];`],
  ["statements without semicolons", "x = y.z(1)\n".repeat(1100)],
])("%s is not deep", (_, code) => {
  expect(read({ "shed/pot.js": `${tinySdk()["shed/pot.js"]}\n${code}` })).toEqual(read());
});

describe("in parts", () => {
  function partsOf(changes) {
    const { frame, parts } = openSdk(sdkFiles({ ...tinySdk(), ...changes }));
    return parts.map((part) => ({ ...part, read: () => sdkReader.partReader(frame)(part.source) }));
  }
  const idsIn = (part) => [...part.read().members, ...part.read().types].map(({ id }) => id);
  const getPot = tinySdk()["shed/getPot.d.ts"];
  const jar = {
    "shed/jar.d.ts": getPot.replaceAll("Pot", "Jar").replace("outputs.shed.JarLid", "string"),
    "shed/jar.js": tinySdk()["shed/getPot.js"].replaceAll("Pot", "Jar"),
  };
  const laidOut = Object.fromEntries(
    ["types/input.d.ts", "types/output.d.ts"].map((path) => [path, `${tinySdk()[path]}\n`]),
  );

  test("members that share a type are in one part, and others in their own", () => {
    expect(partsOf({ ...laidOut, ...jar }).map(idsIn)).toEqual([
      ["shed.Pot", "shed.getPot", "shed.PotLid"],
      ["shed.getJar"],
    ]);
  });

  test("an edit changes the digest of its own part alone", () => {
    const edited = { "types/output.d.ts": laidOut["types/output.d.ts"].replace("age", "year") };
    const [before, after] = [{}, edited].map((edit) =>
      partsOf({ ...laidOut, ...jar, ...edit }).map((part) => part.digest()),
    );
    expect(after[0]).not.toBe(before[0]);
    expect(after[1]).toBe(before[1]);
  });

  test.each([
    ['import { Pot } from "./pot";', "Pot"],
    ['import { Pot as Other } from "../shed";', "Other"],
    ['import * as root from "..";', "root.shed.Pot"],
  ])("a file is in one part with what it takes by %s", (statement, type) => {
    const needy = `${statement}\n${jar["shed/jar.d.ts"].replace("lid?: string", `pot: ${type}`)}`;
    const [part, ...others] = partsOf({ ...laidOut, ...jar, "shed/jar.d.ts": needy });
    expect(idsIn(part)).toEqual(expect.arrayContaining(["shed.Pot", "shed.getJar"]));
    expect(others).toEqual([]);
  });

  test("types in another layout are not cut", () => {
    const types = { "types/input.d.ts": "export declare namespace shed { interface PotLid {} }" };
    expect(partsOf({ ...jar, ...types })).toHaveLength(1);
  });
});

describe("older and hand-written code", () => {
  test("a module keeps the case in which it is exported, apart from its id", () => {
    const moved = Object.entries(tinySdk()).map(([path, text]) => [
      path.replace("shed/", "toolShed/"),
      text.replace(/(?<=puts\.|namespace )shed/g, "toolShed"),
    ]);
    expect(member(readSdk(sdkFiles(Object.fromEntries(moved))), "toolshed.Pot")).toMatchObject({
      module: "toolshed",
      moduleIn: { typescript: "toolShed", python: "tool_shed" },
    });
  });

  test.each([
    ["string | Clay", { kind: "string" }],
    ["Label", { kind: "string" }],
    ["string | Size", { kind: "unresolved", text: "Tag" }],
    ["string | Tag", { kind: "unresolved", text: "Tag" }],
  ])("an alias of %s is %j", (options, type) => {
    const files = {
      "tag.d.ts": `import { Clay, Size } from "./shed"; import { Label } from "./label";
        import { Tag } from "."; export type Tag = ${options};`,
      "label.d.ts": 'export type Label = "a" | "b";',
      "types/enums/shed/index.d.ts": `export declare const Clay: { readonly Red: "red" };
        export declare const Size: { readonly Big: 2 };`,
    };
    const { x } = withInput("x: pulumi.Input<Tag>;", files, 'import { Tag } from "..";');
    expect(x.type).toEqual(type);
  });

  test("constants are known by name, wherever they are declared", () => {
    const { handWritten } = read({
      "mixins.d.ts": `declare module "." { const tools: typeof import("tools"); }
        declare module "other" { const theirs: string; }`,
      "shed/sizes.d.ts": `export declare let Big: string;
        export declare module Sizes { const Small: string; }
        export declare namespace Shapes { interface Round {} }`,
    });
    expect(handWritten).toEqual(["tools", "shed.Big", "shed.Sizes"]);
  });
});
