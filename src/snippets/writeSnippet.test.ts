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
} from "../../test/support/models";
import { snippetOf, squeezed } from "../../test/support/snippets";
import { InputError } from "../model/InputError";

const required = { required: true };
const outputOnly = { facts: { outputOnly: "(Output)" } };

const write = (...args) => snippetOf(...args).code;

const withInputs = (...inputs) => resource("net.Thing", inputs);

describe("a firewall", () => {
  const rule = objectType("net.Rule", [
    field("from", "integer", required),
    field("podCIDRs", arrayOf("string")),
    field("oldName", "string", { deprecated: "" }),
    field("state", named("net.State"), outputOnly),
  ]);
  const state = objectType("net.State", [field("lastHit")]);
  const fields = [
    field("zone", "string", required),
    field("rules", arrayOf(named("net.Rule"))),
    field("labels", mapOf("string")),
    field("apiKey", "string", { secret: true }),
  ];
  const firewall = resource("net.Firewall", fields, [...fields, field("selfLink")]);
  const types = [rule, state];
  const picked = ["rules.podCIDRs", "apiKey", "rules.state.lastHit"];

  test("has its required fields by default", () => {
    expect(write(firewall, types)).toBe(`import * as demo from "@pulumi/demo";

const firewall = new demo.net.Firewall("firewall", {
  zone: "<zone>",
});
`);
  });

  test("sets picked fields with their required siblings, and reads output-only ones", () => {
    expect(write(firewall, types, { fields: picked }))
      .toBe(`import * as pulumi from "@pulumi/pulumi";
import * as demo from "@pulumi/demo";

const config = new pulumi.Config();

const firewall = new demo.net.Firewall("firewall", {
  zone: "<zone>",
  apiKey: config.requireSecret("apiKey"),
  rules: [
    {
      from: 1,
      podCIDRs: ["<podCIDRs>"],
    },
  ],
});

export const lastHit = firewall.rules.apply(
  (value) => value?.[0]?.state?.lastHit,
);
`);
  });

  test("does the same in Python", () => {
    expect(write(firewall, types, { fields: picked, form: "python" })).toBe(`import pulumi
import pulumi_demo as demo

config = pulumi.Config()

firewall = demo.net.Firewall(
    "firewall",
    zone="<zone>",
    api_key=config.require_secret("apiKey"),
    rules=[
        {
            "from_": 1,
            "pod_cidrs": ["<podCIDRs>"],
        },
    ],
)


def read_last_hit(value):
    if not value:
        return None
    value = value[0].state
    if not value:
        return None
    return value.last_hit


pulumi.export("last_hit", firewall.rules.apply(read_last_hit))
`);
    expect(squeezed(firewall, types, { fields: picked, form: "python-classes" })).toContain(
      'rules=[demo.net.RuleArgs(from_=1, pod_cidrs=["<podCIDRs>"])]',
    );
  });

  test("has every field in all, but the deprecated and the output-only", () => {
    const code = write(firewall, types, { fields: "all" });
    expect(code.match(/\w+(?=: )/g).join(" ")).toBe("zone apiKey labels key rules from podCIDRs");
  });

  test("reads an output that is also an input only when asked to", () => {
    expect(write(firewall, types, { read: ["labels", "id"] })).toMatch(
      /"<zone>",\n}\);\n\nexport const labels = firewall.labels;\nexport const id = firewall.id;/,
    );
  });

  test("refuses a path that it does not have", () => {
    expect(() => write(firewall, types, { fields: ["rules.to"] })).toThrow(
      "net.Firewall has no field rules.to.",
    );
  });
});

test("what a type checker demands is set, even if deprecated or documented as an output", () => {
  const type = objectType("net.Link", [
    field("network", "string", { ...required, ...outputOnly }),
    field("old", "string", { ...required, deprecated: "" }),
    field("pythonOnly", "string", { requiredIn: { python: true }, ...outputOnly }),
  ]);
  const thing = withInputs(field("link", named("net.Link"), required));
  expect(squeezed(thing, [type])).toContain(
    '{network: "<network>", // Deprecated, but still required: old. old: "<old>"}',
  );
  expect(write(thing, [type], { form: "python" })).toContain('"python_only"');
});

describe("values", () => {
  const tier = enumType("net.Tier", ["TIER_UNSPECIFIED", "Gold", "Iron"]);
  const aws = { kind: "external", package: "aws", module: "iam", name: "Role" };

  test.each([
    ["string", { constant: "v1", default: "v2" }, '"v1"', '"v1"'],
    ["boolean", { default: true }, "true", "True"],
    ["integer", { facts: { default: "30" } }, "30", "30"],
    ["integer", { facts: { default: "thirty" } }, "1", "1"],
    ["string", { facts: { possibleValues: ["MODE_UNSPECIFIED", "FAST"] } }, '"FAST"', '"FAST"'],
    [arrayOf("string"), { facts: { possibleValues: ["GET"] } }, '["GET"]', '["GET"]'],
    [named("net.Tier"), {}, "demo.net.Tier.Gold", 'demo.net.Tier("Gold")'],
    [oneOf("string", named("net.Tier")), { default: "Iron" }, "demo.net.Tier.Iron", '"Iron"'],
    ["asset", {}, 'new pulumi.asset.FileAsset("./x")', 'pulumi.FileAsset("./x")'],
    ["archive", {}, 'new pulumi.asset.FileArchive("./x")', 'pulumi.FileArchive("./x")'],
    ["integer", { secret: true }, 'config.requireSecretNumber("x")', "config.require_secret_int"],
    ["string", { secret: true, plain: true }, 'config.require("x")', 'config.require("x")'],
    [{ ...aws, target: "type" }, {}, 'config.requireObject("x")', 'config.require_object("x")'],
  ])("%j with %j", (type, rest, typeScript, python) => {
    const thing = withInputs(field("x", type, { ...required, ...rest }));
    expect(squeezed(thing, [tier])).toContain(`x: ${typeScript}`);
    expect(squeezed(thing, [tier], { form: "python" })).toContain(`x=${python}`);
  });

  test("a password comes from config where the source cannot tell secrets", () => {
    const thing = withInputs(field("adminPassword", "string", required));
    const info = demoPackage([], [], { knows: { resourceSecrets: false } });
    expect(write(thing, [], { info })).toContain('config.requireSecret("adminPassword")');
    expect(write(thing)).toContain('"<adminPassword>"');
  });

  test("a resource is looked up, and a component is created", () => {
    const cluster = resource("Cluster", [field("size", "integer", required)], [], {
      role: "component",
    });
    const thing = withInputs(
      field("role", { ...aws, target: "resource" }, required),
      field("cluster", { kind: "resource", id: "Cluster" }, required),
    );
    const findMember = () => ({ member: cluster, types: new Map() });
    const code = squeezed(thing, [], { findMember });
    expect(code).toContain('import * as aws from "@pulumi/aws";');
    expect(code).toContain('const cluster = new demo.Cluster("cluster", {size: 1});');
    expect(code).toContain('const role = aws.iam.Role.get("role", "<roleId>");');
    expect(code).toContain("{cluster: cluster, role: role}");
  });
});

describe("a union", () => {
  const types = [
    objectType("net.Cat", [field("kind"), field("livesLeft", "integer")]),
    objectType("net.Dog", [field("kind"), field("breed")]),
  ];
  const mapping = ["Cat", "Dog"].map((value) => ({ value, typeId: `net.${value}` }));
  const pet = {
    ...oneOf(named("net.Cat"), named("net.Dog")),
    discriminator: { property: "kind", mapping },
  };
  const fields = [field("pet", pet), field("pets", arrayOf(pet))];
  const thing = resource("net.Thing", fields, fields);

  test("takes the option that holds the pick, with its discriminator", () => {
    expect(squeezed(thing, types, { fields: ["pet.breed"] })).toContain(
      'pet: {kind: "Dog", breed: "<breed>"}',
    );
  });

  test("gets an item for each option in a list, and a note elsewhere", () => {
    const code = squeezed(thing, types, {
      fields: ["pets.breed", "pets.livesLeft=9", "pet.breed", "pet.livesLeft"],
    });
    expect(code).toContain('[{kind: "Cat", livesLeft: 9}, {kind: "Dog", breed: "<breed>"}]');
    expect(code).toContain("// Left out, as it belongs to another option of a union: pet.breed.");
  });

  test("shows every option of a list in all, and says which it took elsewhere", () => {
    const code = squeezed(thing, types, { fields: "all" });
    expect(code).toContain(
      '// Cat, one of 2 types that fit here. pet: {kind: "Cat", livesLeft: 1}',
    );
    expect(code).toContain('[{kind: "Cat", livesLeft: 1}, {kind: "Dog", breed: "<breed>"}]');
  });

  test("is a class even among dicts", () => {
    expect(squeezed(thing, types, { fields: ["pet.livesLeft=1"], form: "python" })).toContain(
      'pet=demo.net.CatArgs(kind="Cat", lives_left=1)',
    );
  });

  test("is read without assuming its option", () => {
    const read = ["pet.breed"];
    expect(write(thing, types, { read })).toContain("(value: any) => value?.breed");
    expect(write(thing, types, { read, form: "python" })).toContain(
      'getattr(value, "breed", None)',
    );
  });
});

describe("large and recursive types", () => {
  const chain = (length, fieldsAt) =>
    Array.from({ length }, (_, at) => objectType(`T${at}`, fieldsAt(named(`T${at + 1}`))));
  const thing = withInputs(field("root", named("T0"), required));

  test("all stops at a type that repeats, and a pick goes through it", () => {
    const types = [objectType("T0", [field("next", named("T0")), field("leaf")])];
    expect(squeezed(thing, types, { fields: "all" })).toContain(
      '{leaf: "<leaf>", // T0 repeats here: 2 optional fields left out. next: {}}',
    );
    expect(squeezed(thing, types, { fields: ["root.next.next.leaf"] })).toContain(
      'root: {next: {next: {leaf: "<leaf>"}}}',
    );
  });

  test("a list that requires its own type ends empty", () => {
    const types = [objectType("T0", [field("children", arrayOf(named("T0")), required)])];
    expect(squeezed(thing, types)).toContain("root: {children: []}");
  });

  test("all says where it stopped", () => {
    const types = chain(30, (next) => [field("a", next), field("b", next)]);
    const code = write(thing, types, { fields: "all" });
    expect(code).toContain("// Too large to show whole: optional fields stop at level 9.");
    expect(code.match(/Stopped here: 2 optional fields left out/g)).toHaveLength(2 ** 8);
  });

  test.each([1, 2])("a schema that requires the impossible is refused (%i wide)", (width) => {
    const names = ["a", "b"].slice(0, width);
    const types = chain(width === 1 ? 9000 : 40, (next) =>
      names.map((n) => field(n, next, required)),
    );
    expect(() => write(thing, types)).toThrow(InputError);
  });
});

describe("names", () => {
  test.each([
    ["Function", "const functionResource =", "function ="],
    ["Lambda", "const lambda =", "lambda_resource ="],
    ["Demo", "const demoResource =", "demo_resource ="],
    ["Config", "const configResource =", "config_resource ="],
  ])("the variable for %s is free", (name, typeScript, python) => {
    expect(write(resource(name))).toContain(typeScript);
    expect(write(resource(name), [], { form: "python" })).toContain(`\n${python}`);
  });

  test("a constructor's own keywords are avoided", () => {
    const thing = withInputs(field("resourceName", "string", required));
    expect(write(thing, [], { form: "python" })).toContain("resource_name_=");
  });
});

describe("a function", () => {
  const inputs = [field("a"), field("b", "string", required)];
  const outputs = [field("selfLink", "string", required)];
  const get = (rest) => func("net.getIPRange", inputs, outputs, rest);
  const fields = ["selfLink"];

  test("is called in its Output form", () => {
    expect(squeezed(get(), [], { fields })).toContain(
      'const ipRange = demo.net.getIPRangeOutput({b: "<b>"}); export const selfLink = ipRange.apply(',
    );
    expect(squeezed(get(), [], { fields, form: "python" })).toContain(
      'get_ip_range_output(b="<b>") pulumi.export("self_link", ip_range.apply(lambda value: value.',
    );
  });

  test("is called directly where that is its only form", () => {
    const direct = get({ onlyForm: "direct" });
    expect(write(direct, [], { fields })).toContain("ipRange.then((value) => value.selfLink)");
    expect(write(direct, [], { fields, form: "python" })).toContain(", ip_range.self_link)");
  });

  test("takes positional arguments in their order", () => {
    expect(write(get({ positional: ["a", "b"] }))).toContain('getIPRangeOutput(undefined, "<b>")');
  });
});

describe("Python's dicts", () => {
  const types = [objectType("Batching", [field("sendAfter", "string", required)])];
  const inputs = [field("batching", named("Batching"), required)];

  test.each([
    resource("Provider", inputs, [], { role: "provider" }),
    func("getIt", inputs),
    func("Thing.run", inputs, [], { kind: "method" }),
  ])("give way to classes in $id", (member) => {
    expect(squeezed(member, types, { form: "python" })).toMatch(/=demo.Batching\w*\(send_after=/);
  });
});

describe("a method", () => {
  const method = {
    ...func("net.Pool.getToken", [field("roleArn")], [field("token", "string", required)]),
    kind: "method",
    module: "net",
  };
  const pool = resource("net.Pool", [field("size", "integer", required)], [], {
    role: "component",
  });
  const findMember = () => ({ member: pool, types: new Map() });
  const fields = ["roleArn", "token"];

  test("is called on a new component, and its result is an Output", () => {
    expect(squeezed(method, [], { fields, findMember })).toContain(
      'new demo.net.Pool("pool", {size: 1}); const token = pool.getToken({roleArn: "<roleArn>"}); ' +
        "export const tokenOutput = token.apply((value) => value.token);",
    );
  });

  test("is called on an existing resource", () => {
    expect(squeezed(method, [], { fields, form: "python" })).toContain(
      'pool = demo.net.Pool.get("pool", "<poolId>") token = pool.get_token(role_arn="<roleArn>")',
    );
  });
});

test("an old SDK's module keeps its own spelling in each language", () => {
  const spelling = { moduleIn: { typescript: "serviceAccount", python: "service_account" } };
  const account = resource("serviceaccount.Account", [], [], spelling);
  expect(write(account)).toContain("new demo.serviceAccount.Account(");
  expect(write(account, [], { form: "python" })).toContain("demo.service_account.Account(");
});

test("a path is taken in any spelling, once", () => {
  const types = [objectType("Rule", [field("maxAge", "integer")])];
  const rules = field("lifeRules", arrayOf(named("Rule")), { rules: { terraformName: "rule" } });
  const bucket = resource("Bucket", [rules], [field("selfLink")]);
  const spelt = ["life_rules[*].max_age", "rule.0.max_age", "self_link", "selfLink"];
  expect(write(bucket, types, { fields: spelt })).toBe(
    write(bucket, types, { fields: ["lifeRules.maxAge", "selfLink"] }),
  );
});
