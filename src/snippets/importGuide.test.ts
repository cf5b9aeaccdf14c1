import { expect, test } from "vitest";
import { demoSdks } from "../../test/support/models";
import { importGuide } from "./importGuide";

const info = { name: "demo", sdk: demoSdks() };
const pot = {
  kind: "resource",
  module: "shed",
  name: "Pot",
  token: "demo:shed:Pot",
  inputs: [],
  outputs: [],
};
const guideOf = (docs, language = "typescript", more = {}) =>
  importGuide(
    { member: { ...pot, importDocs: docs && { text: docs }, ...more }, types: new Map(), info },
    language,
  );
const codeIn = (guide) =>
  Array.from(guide.matchAll(/^(`{3,})\w+\n([^]*?)\n\1$/gm), (match) => match[2]);

const DOCS = 'By its site:\n\n```sh\n$ pulumi import demo:shed:Pot p "site \\"1\\""\n```';

test("the command comes first, then the option, then the docs", () => {
  const guide = guideOf(DOCS);
  expect(codeIn(guide).slice(0, 2)).toEqual([
    'pulumi import demo:shed:Pot p "site \\"1\\""',
    `new demo.shed.Pot("p", {\n  // Its inputs, as they are now.\n}, { import: 'site "1"' });`,
  ]);
  expect(guide.endsWith(DOCS)).toBe(true);
});

test("Python has its own module and keyword", () => {
  const [, option] = codeIn(
    guideOf("`pulumi import demo:shed:Pot p 'a b'`", "python", { moduleIn: { python: "hut" } }),
  );
  expect(option).toMatch(
    /^demo\.hut\.Pot\(\n {4}"p",\n.*\n {4}opts=pulumi\.ResourceOptions\(import_="a b"\),\n\)$/,
  );
});

test("docs that are only the command are not repeated", () => {
  expect(codeIn(guideOf("```sh\n$ pulumi import demo:shed:Pot p 1\n```"))).toHaveLength(2);
});

test("an id that the docs do not give is not made up", () => {
  expect(guideOf(undefined)).toMatch(/^The provider's docs give no import command[^]* pot "<id>"/);
});

test("nothing is offered for what cannot be imported", () => {
  const refusal = "This resource does not currently support `pulumi import`.";
  expect(guideOf(refusal)).toBe(refusal);
  expect(guideOf(undefined, "python", { role: "component" })).toBeUndefined();
  expect(guideOf(undefined, "python", { kind: "function" })).toBeUndefined();
});

test("a token cannot close the fence around it", () => {
  const token = "demo:shed:Pot\n```\n# Big";
  expect(codeIn(guideOf(undefined, "python", { token }))[0]).toContain(token);
});

test("an id that the docs have lost is the last known one, dated", () => {
  const member = { ...pot, token: "gcp:storage/bucket:Bucket" };
  const guideIn = (version) =>
    importGuide({ member, types: new Map(), info: { ...info, name: "gcp", version } }, "yaml");
  expect(guideIn("10.1.0")).toMatch(/^This version's docs give no import id.* gcp [89]\.\d+\.\d+:/);
  expect(codeIn(guideIn("10.1.0"))[1]).toMatch(/type: gcp:storage:Bucket\n[^]*import: "\{\{/);
  expect(guideIn("3.0.0")).toContain('"<id>"');
});
