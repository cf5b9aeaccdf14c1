import { expect, test } from "vitest";
import { arrayOf, field, mapOf, named, objectType, resource } from "../../../test/support/models";
import { BRIDGED, expectRule, potVersion } from "../../../test/support/ruleTester";
import { optionPath } from "./optionPath";

const types = [objectType("shed.Lid", [field("knobSize")])];
const shared = [field("labels", mapOf("string")), field("spareLids", arrayOf(named("shed.Lid")))];
const before = potVersion(
  "1.0.0",
  [...shared, field("topLids", arrayOf(named("shed.Lid"))), field("cork")],
  { types, outputs: [field("etag")] },
);
const after = potVersion("2.0.0", [...shared, field("topLid", named("shed.Lid"))], { types });
const ignoring = (paths) => `new demo.shed.Pot("p", {}, { ignoreChanges: [${paths}] });`;
const saying = (text) => [{ severity: "breaking", message: expect.stringContaining(text) }];

test("indexes, keys, wildcards and outputs lead somewhere", () =>
  expectRule(optionPath, {
    before,
    code: ignoring(
      `"*", "etag", "labels.team", 'labels["a.b"]', "spareLids[0].knobSize", "spareLids[*]"`,
    ),
  }));

test.each([
  ["spareLid", "has no `spareLid`. Did you mean `spareLids`?"],
  ["spareLids.knobSize", "`spareLids` is a list"],
  ["cork[0]", "`cork` is no list"],
])("%s leads nowhere", (path, text) =>
  expectRule(optionPath, { before, code: ignoring(`«"${path}"»`), reports: saying(text) }),
);

test("Python translates an input's name, and no longer path", () =>
  expectRule(optionPath, {
    before,
    language: "python",
    code: 'import pulumi\ndemo.shed.Pot("p", opts=pulumi.ResourceOptions(replace_on_changes=["spare_lids", «"spare_lids[0]"»]))',
    reports: saying("Did you mean `spareLids`?"),
  }));

test("a renamed path is rewritten with its indexes, and a removed one is left", () =>
  expectRule(optionPath, {
    before,
    after,
    code: ignoring('«"topLids[0].knobSize"», «"cork"»'),
    reports: [...saying("`topLids` is now `topLid`"), ...saying("`cork` was removed")],
    fixed: ignoring('"topLid.knobSize", "cork"'),
  }));

test("a list that several types share may have a path of only one", () =>
  expectRule(optionPath, {
    before: { ...before, members: [resource("shed.Jar"), ...before.members] },
    code: 'const opts = { ignoreChanges: ["cork"] };\nnew demo.shed.Pot("p", {}, opts); new demo.shed.Jar("j", {}, opts);',
  }));

test.each([
  ['"checksum"', {}, []],
  ['«"checksum"»', BRIDGED, [{ severity: "breaking" }]],
])("only a native provider may have an input that no schema shows: %s", (path, kind, reports) =>
  expectRule(optionPath, {
    before: potVersion("1.0.0", [field("lid")], kind),
    code: `new demo.shed.Pot("p", {}, { ignoreChanges: [${path}] });`,
    reports,
  }),
);
