import { expect, test } from "vitest";
import { demoPackage, field, resource } from "../../../../test/support/models";
import { typeTable } from "../../../model/types";
import { applyRules } from "../apply/applyRules";
import { fingerprintOf } from "../apply/fingerprint";
import { RULE_NAMES } from "../terraform/declared";
import { RulesTable } from "./RulesTable";
import { TableWriter } from "./TableWriter";
import { readUpgradeGuide } from "./upgradeGuide";

const TOKEN = "demo:index:Kiln";
const kiln = (rulesByName) => ({
  kind: "resource",
  name: "demo_kiln",
  attributes: Object.entries(rulesByName).map(([name, rules]) => ({ name, rules })),
});
const described = (name, text) => field(name, "string", { description: { text } });
const FIELDS = ["fuel", "heatLevel", "zone"].map((name) => described(name, `The ${name}.`));

function table(header = { hasEveryRelease: true }) {
  const writer = new TableWriter();
  const fixed = { replaces: true };
  writer.addRevision({ providerVersion: "1.0.0", versions: ["3.0.0", "3.0.1"] }, [
    kiln({ door: {}, zone: {} }),
  ]);
  writer.addRevision({ providerVersion: "1.1.0", versions: ["3.2.0"] }, [
    kiln({ fuel: fixed, heat_level: fixed, zone: fixed }),
  ]);
  writer.addToken("resource", "demo_kiln", TOKEN);
  writer.addNote("resource", "demo_kiln", { major: 4, url: "#heat", paths: ["heat_level"] });
  const fingerprints = FIELDS.map((one) => fingerprintOf(one, typeTable([])));
  writer.setFingerprints("resource", "demo_kiln", fingerprints.join(""));
  writer.setFingerprints("resource", "demo_kiln", `---${fingerprints[2]}`, 0);
  return new RulesTable(writer.text({ credit: "", provider: "acme/demo", renames: [], ...header }));
}

const rulesAt = (version) =>
  table().rulesOf("resource", TOKEN, version, table().releaseOf(version));

test("each release has the rules of its own revision, and one that is not listed has none", () => {
  expect(rulesAt("3.0.1").attributes).toEqual(kiln({ door: {}, zone: {} }).attributes);
  expect(rulesAt("3.2.0").attributes.at(-1)).toEqual({ name: "zone", rules: { replaces: true } });
  expect(rulesAt("3.1.0")).toEqual({ terraformName: "demo_kiln", guideNotes: [] });
});

test("a newer version borrows only for fields that are unchanged, and that no guide names", () => {
  const fields = [described("fuel", "What it burns."), ...FIELDS.slice(1)];
  const body = demoPackage([resource("Kiln", fields)]);
  const [{ inputs, guideNotes }] = applyRules(body, () => rulesAt("4.0.0"), []).members;
  expect(inputs.map(({ rules }) => rules.replaces)).toEqual([undefined, undefined, true]);
  expect(inputs[0].rules.unknown).toContain("replaces");
  expect(RULE_NAMES).toEqual(expect.arrayContaining(inputs[1].rules.unknown));
  expect(guideNotes).toEqual([{ major: 4, url: "#heat", paths: ["heatLevel"] }]);
  expect(table().releaseOf("4.0.0").origin.asOf).toBe("3.2.0");
});

test.each([
  ["Specifies the fuel. See `fuel` Block for details.", true],
  ["Fuel", true],
  ["The fuel. Changing this forces a new kiln.", undefined],
  ["The fuel. Defaults to `gas`.", undefined],
])(
  'a field whose description was "The fuel." and is now "%s" has `replaces` %s',
  (text, replaces) => {
    const body = demoPackage([resource("Kiln", [described("fuel", text)])]);
    const [{ inputs }] = applyRules(body, () => rulesAt("3.9.0"), []).members;
    expect(inputs[0].rules.replaces).toBe(replaces);
  },
);

test.each([
  ["3.0.0", "1.0.0", undefined],
  ["3.0.7", "1.0.0", "3.0.1"],
  ["3.1.5", "1.1.0", "3.2.0"],
  ["3.9.0", "1.1.0", "3.2.0"],
  ["4.0.0", undefined, undefined],
  ["2.9.0", undefined, undefined],
])("in a table of some releases, %s has the rules of %s as of %s", (version, provider, asOf) => {
  const origin = table({}).releaseOf(version)?.origin;
  expect([origin?.providerVersion, origin?.asOf]).toEqual([provider, asOf]);
});

test("an earlier revision lends its rules by its own fields", () => {
  const some = table({});
  const known = some.rulesOf("resource", TOKEN, "3.0.7", some.releaseOf("3.0.7"));
  const body = demoPackage([resource("Kiln", [described("door", "The door."), FIELDS[2]])]);
  const [door, zone] = applyRules(body, () => known, []).members[0].inputs;
  expect(door.rules.unknown).toContain("replaces");
  expect(zone.rules).toEqual({});
});

test("a token that one major forked keeps its name there, and has no rules", () => {
  const forked = table({ forks: [[TOKEN, 3]] });
  expect(forked.rulesOf("resource", TOKEN, "3.2.0", forked.releaseOf("3.2.0"))).toEqual({
    terraformName: "demo_kiln",
    guideNotes: [],
  });
});

test("a token that lives on as an alias has each revision's own member, and neither's history", () => {
  const writer = new TableWriter();
  const oven = { ...kiln({ zone: { replaces: true } }), name: "demo_oven" };
  for (const [version, member] of [
    ["3.0.0", kiln({ zone: {} })],
    ["4.0.0", oven],
  ]) {
    writer.addRevision({ providerVersion: version, versions: [version] }, [member]);
    writer.moveToken("resource", member.name, TOKEN);
  }
  const moved = new RulesTable(writer.text({ credit: "", provider: "acme/demo", renames: [] }));
  const at = (version) => moved.rulesOf("resource", TOKEN, version, moved.releaseOf(version));
  expect(at("3.0.0")).toMatchObject({ terraformName: "demo_kiln", attributes: [{ rules: {} }] });
  expect(at("4.0.0")).toMatchObject({ terraformName: "demo_oven", attributes: oven.attributes });
  expect(moved.historyOf("resource", TOKEN)).toBeUndefined();
});

test("a guide's sections give the members and fields that they name, but not their examples'", () => {
  const guide = [
    "## Resource: `demo_kiln`",
    "### `vent.0.width` no longer has a default",
    "### Cooling is slower",
    "Set `zone` to keep the old speed.\n\n```tf\n`fuel`\n```",
    "## Resource: `demo_oven`",
    "### `zone` is required",
  ].join("\n\n");
  const member = kiln({ fuel: {}, zone: {}, vent: {} });
  member.attributes[2].attributes = [{ name: "width", rules: {} }];
  expect(readUpgradeGuide(guide, [member]).map(({ anchor, paths }) => [anchor, paths])).toEqual([
    ["vent0width-no-longer-has-a-default", ["vent.width"]],
    ["cooling-is-slower", ["zone"]],
  ]);
});
