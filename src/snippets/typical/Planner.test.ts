import { describe, expect, test } from "vitest";
import {
  arrayOf,
  demoPackage,
  enumType,
  field,
  named,
  objectType,
  oneOf,
  resource,
} from "../../../test/support/models";
import { sightingsIn, usesReader } from "../../read/examples/readExamples";
import { tallyUsage } from "../../read/examples/tallyUsage";
import { selectFields } from "../snippetRequest";
import { snippetWriter } from "../writeSnippet";

const required = { required: true };
const docs = (text, rest) => ({ description: { text }, ...rest });

const types = [
  objectType("Ip", [
    field("isPublic", "boolean", { default: true }),
    field("network", "string", docs("Needed unless `isPublic` is on.")),
    field("gateway", named("Gateway")),
  ]),
  objectType("Gateway", [field("address")]),
  objectType("Port", [
    field("protocol", "string", required),
    field("number", "integer", { rules: { max: 999 } }),
    field("via", named("Gateway")),
  ]),
  objectType("Shield", [field("enableBoot", "boolean"), field("skipChecks", "boolean")]),
  objectType("Scale", [field("maxCount", "integer"), field("totalMaxCount", "integer")]),
  objectType("Hook", [field("url", "string", required)]),
  enumType("Runtime", ["Dotnet6", "Node20"]),
];

const members = [
  resource("Net", [field("range", "string", required)]),
  resource("Db", [
    field("engineVersion", "string", {
      ...required,
      rules: { values: ["MYSQL_8", "PG_15", "POSTGRES_14", "POSTGRES_15"] },
    }),
    field("binaryLog", "boolean", docs("Can only be used with MySQL.")),
    field("blockPublicAccess", "boolean", { default: false }),
    field("copyOf", "string", { rules: { conflictsWith: ["period"] } }),
    field("period", "integer", { rules: { conflictsWith: ["copyOf"] } }),
    field("diskSize", "integer", { rules: { providerSets: true } }),
    field("hook", named("Hook")),
    field("gateway", named("Gateway")),
    field("peers", arrayOf("string")),
    field("rangeCidr"),
    field("description"),
    field("disabled", "boolean"),
    field("ip", named("Ip")),
    field("ports", arrayOf(named("Port"))),
    field("runtime", oneOf("string", named("Runtime"))),
    field("scale", named("Scale")),
    field("shield", named("Shield")),
    field("size", "integer", { rules: { conflictsWith: ["tier"] } }),
    field("storageClass", "string", { rules: { default: "HDD", values: ["HDD", "SSD"] } }),
    field("tier"),
    field("timeout", "integer", { default: 30 }),
  ]),
];

const usesIn = await usesReader(demoPackage([]));

/** Writes programs for a package whose examples give `Db` these arguments. */
function withExamples(...argumentLists) {
  const pkg = demoPackage(members, types);
  const examples = argumentLists.map((list, order) => ({
    order,
    places: [{ member: "Db", example: order, line: 0 }],
    sightings: sightingsIn(pkg)(
      usesIn(`import * as demo from "@pulumi/demo";
        const net = new demo.Net("net", { range: "10.0.0.0/8" });
        new demo.Db("db", { engineVersion: "MYSQL_8", ${list} });`),
    ),
  }));
  const usage = new Map(tallyUsage(examples));
  const write = snippetWriter(pkg, (id) => usage.get(id));
  return (words, rest) => {
    const snippet = write(members[1], { form: "typescript", ...selectFields(words), ...rest });
    const flat = snippet.code
      .replace(/,?\n\s*(?=[)\]}])|(?<=[([{])\n\s*/g, "")
      .replace(/\s+/g, " ");
    return {
      ...snippet,
      flat,
      inputs: /"db", \{(?:engineVersion: "MYSQL_8",? ?)?(.*)\}\);/.exec(flat)[1],
    };
  };
}

const thrice = (list) => [list, list, list];
const typical = (...lists) => withExamples(...lists)(["typical"]).inputs;

describe("Typical", () => {
  test.each([
    ["a flag", "disabled: true"],
    ["a choice that has a default", 'storageClass: "SSD"'],
    ["an empty block", "ip: { gateway: {} }"],
    ["a block of flags", "shield: { enableBoot: true }"],
    ["a value that has a default", "timeout: 5"],
    ["an empty list", "peers: []"],
    ["a description", 'description: "Mine"'],
  ])("leaves out %s that every example sets", (_, list) => {
    expect(typical(...thrice(`tier: "small", ${list}`))).toBe('tier: "small"');
  });

  test("leaves out what most examples do without", () => {
    expect(typical('tier: "small"', "", "")).toBe("");
  });

  test.each([
    ["a flag without which it is open", "blockPublicAccess: true"],
    ["a size, though the provider reads it back", "diskSize: 20"],
  ])("keeps %s", (_, list) => {
    expect(typical(...thrice(list))).toBe(list);
  });

  test("weighs a field among the examples that could set it", () => {
    const copies = ['copyOf: "a", disabled: true', 'copyOf: "b", disabled: true'];
    expect(typical("period: 60", "period: 60", ...copies)).toBe("period: 60");
  });

  test("keeps a block that each example has or replaces, and not one that several do without", () => {
    const [hook, gateway] = ['hook: { url: "/" }', 'gateway: { address: "a" }'];
    expect(typical(hook, hook, gateway, gateway)).toBe('hook: {url: "/"}');
    expect(typical(...thrice(hook), ...thrice(hook), ...thrice(""))).toBe("");
  });

  test("copies no range that providers refuse", () => {
    expect(typical(...thrice('rangeCidr: "10.0.1.0/22"'))).toBe('rangeCidr: "<rangeCidr>"');
  });

  test("takes its values from one example, and counts enum members", () => {
    const node = 'runtime: demo.Runtime.Node20, tier: "small"';
    const dotnet = 'runtime: demo.Runtime.Dotnet6, tier: "large"';
    expect(typical(node, dotnet, 'runtime: demo.Runtime.Node20, tier: "large"')).toBe(
      'runtime: demo.Runtime.Node20, tier: "small"',
    );
  });

  test("does not mix the items of a list", () => {
    expect(
      typical(...thrice('ports: [{ protocol: "icmp" }, { protocol: "tcp", number: 22 }]')),
    ).toBe('ports: [{protocol: "tcp", number: 22}]');
  });

  test("says so where there are no examples", () => {
    expect(withExamples()(["typical"]).code).toContain("No example shows");
  });
});

describe("a tick", () => {
  const write = withExamples(
    ...thrice('tier: "small"'),
    "binaryLog: true, size: 50, ip: { isPublic: false, network: net.id }",
    'engineVersion: "POSTGRES_14", tier: "large"',
  );

  test("adds to Typical, with the flag that its example needs", () => {
    const expected = 'ip: {isPublic: false, network: "<Net.id>"}, tier: "small"';
    expect(write(["typical", "ip.network"]).inputs).toBe(expected);
    expect(write(["typical", "ip.network", "ip.isPublic"]).inputs).toBe(expected);
  });

  test("says what gave way to it", () => {
    const { code, inputs } = write(["typical", "size"]);
    expect(inputs).toBe("size: 50");
    expect(code).toContain("`tier` is left out, as it conflicts with `size`.");
  });

  test("fills a block from its example, or else from its fields", () => {
    expect(write(["ip"]).inputs).toBe('ip: {isPublic: false, network: "<Net.id>"}');
    expect(write(["shield"]).inputs).toBe("shield: {enableBoot: true}");
    expect(write(["scale"]).inputs).toBe('scale: {maxCount: config.requireNumber("maxCount")}');
  });

  test("with a value follows the examples of its family", () => {
    const postgres = "engineVersion=POSTGRES_15";
    expect(write(["typical", postgres]).inputs).toBe('engineVersion: "POSTGRES_15", tier: "large"');
    expect(write([postgres, "binaryLog", "size"]).shortfalls).toMatchObject([
      { paths: ["binaryLog"], isMisfit: true },
    ]);
    expect(write(["engineVersion=MYSQL_8", "binaryLog"]).shortfalls).toEqual([]);
  });

  test("may index a list's later items, each of which keeps the rules by itself", () => {
    const words = ["ports[0].protocol=icmp", "ports.2.protocol=tcp", "ports[2].number=1000"];
    const { inputs, shortfalls } = write([...words, "ports[5].via"]);
    expect(inputs).toBe(
      'ports: [{protocol: "icmp"}, {protocol: "tcp", number: 1000}, {protocol: "<protocol>", via: {address: "<address>"}}]',
    );
    expect(shortfalls).toMatchObject([{ paths: ["ports[2].number"] }]);
  });

  test("leaves a block empty if it is given so", () => {
    expect(write(["shield={}"]).inputs).toBe("shield: {}");
  });

  test("may create what it refers to", () => {
    const create = ["ip.network"];
    const { flat, notes } = write([], { create });
    expect(flat).toContain('const net = new demo.Net("net", {range: "10.0.0.0/8"});');
    expect(flat).toContain("network: net.id");
    expect(notes).toEqual([]);
    expect(write([], { create: ["tier"] }).notes).toEqual([
      expect.stringMatching(/^Nothing is created for `tier`/),
    ]);
  });
});
