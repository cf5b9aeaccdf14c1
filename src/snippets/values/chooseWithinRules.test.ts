import { describe, expect, test } from "vitest";
import { arrayOf, field, named, objectType, resource } from "../../../test/support/models";
import { argumentsOf, snippetOf, usageOf } from "../../../test/support/snippets";

const required = { required: true };
const ruled = (name, rules, type = "string", rest = {}) => field(name, type, { rules, ...rest });
const thing = (...inputs) => resource("net.Thing", inputs);

describe("a group", () => {
  const group = { exactlyOneOf: ["allow", "deny"] };
  const firewall = thing(ruled("allow", group), ruled("deny", group), field("note"));

  test("gets its first field, or the one that examples set most", () => {
    expect(argumentsOf(firewall)).toBe('allow: "<allow>"');
    const usage = usageOf(9, { allow: 1, deny: 2 });
    expect(argumentsOf(firewall, [], { usage })).toBe('deny: "<deny>"');
  });

  test("is satisfied by a pick", () => {
    expect(argumentsOf(firewall, [], { fields: ["deny"] })).toBe('deny: "<deny>"');
  });

  test("passes over what is deprecated, harmful or in conflict with a pick", () => {
    const any = { atLeastOneOf: ["a", "forceB", "c", "d"] };
    const member = thing(
      ruled("a", any, "string", { deprecated: "" }),
      ruled("forceB", any, "boolean"),
      ruled("c", { ...any, conflictsWith: ["picked"] }),
      ruled("d", any),
      field("picked"),
    );
    expect(argumentsOf(member, [], { fields: ["picked"] })).toBe('d: "<d>", picked: "<picked>"');
  });

  test("applies in a block only once the block is set, and so on down", () => {
    const outer = { exactlyOneOf: ["source.git", "source.zip"] };
    const types = [
      objectType("Source", [ruled("git", outer, named("Git")), ruled("zip", outer)]),
      objectType("Git", [ruled("tag", { atLeastOneOf: ["source.git.tag"] })]),
    ];
    const member = thing(field("source", named("Source")));
    expect(argumentsOf(member, types)).toBe("");
    expect(argumentsOf(member, types, { fields: ["source"] })).toBe(
      'source: {git: {tag: "<tag>"}}',
    );
  });

  test("keeps two picks that conflict, and says so", () => {
    const { code, notes } = snippetOf(firewall, [], { fields: ["allow", "deny"] });
    expect(notes).toEqual(["The provider will refuse this: `allow` conflicts with `deny`."]);
    expect(code).toMatch(/will refuse[^]*allow:[^]*deny:/);
  });

  test("is whole in all, where each field names its rivals", () => {
    expect(argumentsOf(firewall, [], { fields: "all" })).toContain(
      '// Conflicts with `deny`. allow: "<allow>", // Conflicts with `allow`. deny: "<deny>"',
    );
  });
});

test("a field brings those that it needs", () => {
  const member = thing(ruled("a", { requiredWith: ["b"] }), ruled("b", { requiredWith: ["a"] }));
  expect(argumentsOf(member, [], { fields: ["b"] })).toBe('a: "<a>", b: "<b>"');
});

test("a list has its least number of items, and they differ", () => {
  const member = thing(ruled("zones", { minItems: 2 }, arrayOf("string"), required));
  expect(argumentsOf(member)).toBe('zones: ["<zones>", "<zones2>"]');
});

describe("typical", () => {
  const types = [objectType("Ip", [field("network"), field("range"), field("ssl")])];
  const member = thing(
    field("ip", named("Ip")),
    field("old", "string", { deprecated: "" }),
    field("region"),
    ruled("size", { conflictsWith: ["tier"] }),
    field("tier"),
    field("zone"),
  );
  const counts = { region: 6, zone: 5, old: 9, size: 6, tier: 8, ip: 3 };
  const usage = usageOf(10, { ...counts, "ip.network": 2, "ip.range": 1 });
  const typical = (...fields) =>
    argumentsOf(member, types, { fields, typical: true, usage }).match(/\w+(?=:)/g);

  test("has what most examples set, but for the rarer of two that conflict", () => {
    expect(typical()).toEqual(["region", "tier"]);
  });

  test("gives way to a pick", () => {
    expect(typical("size")).toEqual(["region", "size", "zone"]);
  });

  test("fills a picked block as most examples that have it do", () => {
    expect(typical("ip.ssl")).toEqual(["ip", "network", "ssl", "region", "tier"]);
  });

  test("keeps to the examples that are like the program", () => {
    const database = thing(field("engine", "string", required), field("binaryLog"), field("wal"));
    const [mysql, postgres] = [
      [0, 1, 2, 3],
      [4, 5, 6],
    ];
    const values = [
      { value: "MYSQL", seenIn: mysql },
      { value: "POSTGRES", seenIn: postgres },
    ];
    const usage = usageOf(7, {
      engine: { count: 7, values },
      binaryLog: { seenIn: mysql },
      wal: { seenIn: postgres },
    });
    const write = (...fields) => argumentsOf(database, [], { fields, typical: true, usage });
    expect(write()).toBe('engine: "MYSQL", binaryLog: "<binaryLog>"');
    expect(write("engine=POSTGRES")).toBe('engine: "POSTGRES", wal: "<wal>"');
    expect(write("wal")).toBe('engine: "POSTGRES", wal: "<wal>"');
  });

  test("says so where there are no examples", () => {
    expect(snippetOf(member, types, { typical: true }).code).toContain("No example shows");
  });
});
