import { describe, expect, test } from "vitest";
import { arrayOf, field, mapOf, named, enumType, resource } from "../../../test/support/models";
import { argumentsOf, snippetOf, squeezed, usageOf } from "../../../test/support/snippets";

/** The value of a required field, with any comment after it. */
function valueOf(name, type, rest = {}, use = {}) {
  const member = resource("Thing", [field(name, type, { required: true, ...rest })]);
  const code = argumentsOf(member, [], { usage: usageOf(9, { [name]: use }) });
  return code.replace(new RegExp(`^(?:// (.*) )?${name}: (.*)`), "$2 $1").trim();
}

const docs = (text) => ({ description: { text } });
const often = (value) => ({ values: [{ value, count: 5 }] });

describe("the order", () => {
  const examples = {
    values: [
      { value: "SLOW", count: 4 },
      { value: "FAST", count: 3 },
    ],
  };

  test.each([
    ["a constant", { constant: "ONE", default: "FAST" }, examples, '"ONE"'],
    ["examples", { default: "FAST" }, examples, '"SLOW"'],
    ["examples within the rules", { rules: { values: ["IDLE", "FAST"] } }, examples, '"FAST"'],
    ["a default before one example's whim", { default: "FAST" }, { values: ["SLOW"] }, '"FAST"'],
    ["the choices", { rules: { values: ["A", "B"] } }, { values: ["B"] }, '"<A | B>"'],
    ["what examples chose", {}, { values: ["B"] }, '"<speed>" Choose a value, such as `B`.'],
    ["a default", { rules: { default: "B", values: ["A", "B"] } }, {}, '"B"'],
    ["an allowed value", { rules: { values: ["", "A"] } }, {}, '"A"'],
    ["a format", docs("In the form `shelves/{shelf}`."), {}, '"shelves/<shelf>"'],
    ["a placeholder", {}, {}, '"<speed>"'],
  ])("comes to %s", (_, rest, use, expected) => {
    expect(valueOf("speed", "string", rest, use)).toBe(expected);
  });
});

test.each([
  ["size", docs("The minimum value is 10GB."), {}, "10"],
  ["size", { rules: { min: 4, max: 8 } }, { values: [100] }, "4"],
  ["size", { rules: { max: 0 }, facts: { default: "5" } }, {}, "0"],
  ["containerPort", {}, {}, "8080"],
  ["projectNumber", {}, often(123456789), "1"],
])("the number for %s with %j", (name, rest, use, expected) => {
  expect(valueOf(name, "integer", rest, use)).toBe(expected);
});

test.each([
  ["machineType", "e2-medium", '"e2-medium"'],
  ["engine", "mysql-8", '"mysql-8"'],
  ["range", "10.0.0.0/24", '"10.0.0.0/24"'],
  ["range", "34.1.2.3/32", '"<range>"'],
  ["name", "web", '"<name>"'],
  ["cluster", "my-cluster", '"<cluster>"'],
  ["apiKeyString", "ABC123", '"<apiKeyString>"'],
  ["origin", "https://shop.com", '"https://<origin>"'],
  ["member", "user:ann@shop.com", '"user:<email>"'],
  ["role", "roles/viewer", '"roles/<role>"'],
  ["policy", "projects/p1/policies/main", '"projects/<project>/policies/<policy>"'],
  ["pool", "my-project.svc.id.cloud", '"<project>.svc.id.cloud"'],
  ["expiry", "2024-01-01T00:00:00Z", '"<expiry>"'],
])("an example's %s of %s gives %s", (name, value, expected) => {
  expect(valueOf(name, "string", {}, often(value))).toBe(expected);
});

test("a documented path is not offered where examples give only its last part", () => {
  const format = docs("Format: `shelves/*`");
  expect(valueOf("shelfId", "string", format, often("top"))).toBe('"<shelfId>"');
  expect(valueOf("name", "string", format)).toBe('"<name>"');
});

test("a reference names its output in the program's language", () => {
  const member = resource("Thing", [field("network", "string", { required: true })]);
  const references = [{ member: "net.Network", output: "selfLink", count: 2 }];
  const usage = usageOf(3, { network: { references, values: ["default"] } });
  expect(squeezed(member, [], { usage })).toContain('"<net.Network.selfLink>"');
  expect(squeezed(member, [], { usage, form: "python" })).toContain('"<net.Network.self_link>"');
});

test("a map has the quantities of one example", () => {
  const item = (key, value, at) => ({ key, value, seenIn: [at] });
  const values = [item("cpu", "2", 0), item("cpu", "4", 1), item("memory", "1Gi", 0)];
  expect(valueOf("limits", mapOf("string"), {}, { values })).toBe('{cpu: "2", memory: "1Gi"}');
  expect(valueOf("labels", mapOf("string"), {}, { values })).toBe('{key: "<labels>"}');
});

describe("what deletes or weakens", () => {
  test.each([
    ["deletionProtection", "boolean", {}, false, "true"],
    ["disableDeletionProtection", "boolean", {}, true, "false"],
    ["forceDestroy", "boolean", {}, true, "false"],
    ["enableLegacyAccess", "boolean", {}, true, "false"],
    [
      "onRemoval",
      "string",
      { rules: { values: ["DELETE", "KEEP"] } },
      "DELETE",
      '"<DELETE | KEEP>"',
    ],
    ["sslMode", "string", { rules: { values: ["OFF", "ON"] } }, "OFF", '"<OFF | ON>"'],
    ["action", "string", {}, "Delete", '"<action>" Choose with care. Known values: `Delete`.'],
    ["from", "string", {}, "0.0.0.0/0", '"<from>" Choose with care. Known values: `0.0.0.0/0`.'],
  ])("gives way in %s", (name, type, rest, value, expected) => {
    expect(valueOf(name, type, rest, often(value))).toBe(expected);
  });

  test("gives way in an enum", () => {
    const member = resource("Thing", [field("then", named("Then"), { required: true })]);
    expect(argumentsOf(member, [enumType("Then", ["Delete", "Keep"])])).toContain("Then.Keep");
  });

  test("is marked where the rules allow nothing else", () => {
    expect(valueOf("then", "string", { rules: { values: ["DELETE"] } })).toMatch(
      /"DELETE" Careful/,
    );
  });
});

describe("a pick", () => {
  const member = resource("Thing", [
    field("autopilot", "boolean", { default: false }),
    field("publicAccess", "boolean"),
    field("forceDestroy", "boolean"),
    field("size", "number", { rules: { integer: true, max: 9 } }),
    field("filter"),
    field("zones", arrayOf("string")),
    field("labels", mapOf("string")),
    field("pin", "string", { secret: true }),
  ]);
  const picked = (...fields) => argumentsOf(member, [], { fields });

  test("turns a flag on, unless it erases data", () => {
    expect(picked("autopilot")).toBe("autopilot: true");
    expect(picked("publicAccess")).toMatch(/Careful.* publicAccess: true/);
    expect(picked("forceDestroy")).toContain('forceDestroy: config.requireBoolean("forceDestroy")');
  });

  test("may bring its value, but for a secret", () => {
    expect(picked("autopilot=false", "size=3", "filter=a=b")).toBe(
      'autopilot: false, filter: "a=b", size: 3',
    );
    expect(picked("pin=1234")).not.toContain("1234");
  });

  test("takes a value for each item of a list or map", () => {
    expect(picked("zones=a", "zones=b", "labels=env=a=b", "labels=team=x", "labels=team=y")).toBe(
      'labels: {env: "a=b", team: "y"}, zones: ["a", "b"]',
    );
  });

  test("gets a number from config where nothing suggests one", () => {
    expect(picked("size")).toBe('size: config.requireNumber("size")');
  });

  test("is told of a value that does not fit", () => {
    expect(() => picked("size=1.5")).toThrow("size cannot be `1.5`. It takes a whole number.");
    expect(() => picked("id=1")).toThrow("id is output-only");
    expect(snippetOf(member, [], { fields: ["size=10"] }).notes.join()).toContain("at most 9");
  });
});
