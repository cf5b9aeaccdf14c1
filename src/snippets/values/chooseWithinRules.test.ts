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
      objectType("Source", [ruled("git", outer, named("Git")), ruled("zip", outer, named("Git"))]),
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

test("a conflict that only the docs state is a warning, and is not blamed on the provider", () => {
  const docs = (text) => ({ description: { text } });
  const member = thing(
    field("name"),
    field("namePrefix", "string", docs("Starts the name. Conflicts with `name`.")),
    field("zone", "string", docs("Cannot be used with name when the pool is regional.")),
  );
  expect(snippetOf(member, [], { fields: ["name", "namePrefix", "zone"] }).notes).toEqual([
    "The docs advise against this: `namePrefix` conflicts with `name`.",
  ]);
});
