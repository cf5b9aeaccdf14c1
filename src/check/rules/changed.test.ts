import { expect, test } from "vitest";
import { field } from "../../../test/support/models";
import { expectRule, potVersion } from "../../../test/support/ruleTester";
import { changed } from "./changed";

const lid = (name) => [field(name, "string", { description: { text: "What covers it." } })];
const renamed = {
  before: potVersion("1.0.0", lid("lidId"), { outputs: lid("lidId") }),
  after: potVersion("2.0.0", lid("lidID"), { outputs: lid("lidID") }),
};
const write = [{ severity: "breaking", data: { advice: [{ do: "write", name: "lidID" }] } }];

test.each([
  ['{ «lidId»: "a" /* kept */ }', '{ lidID: "a" /* kept */ }'],
  ["{ «'lidId'»: lid }", "{ 'lidID': lid }"],
  ["{ «lidId» }", "{ lidID: lidId }"],
])("a renamed input in %s is rewritten", (args, mended) =>
  expectRule(changed, {
    ...renamed,
    code: `const [lid, lidId] = ["a", "b"]; new demo.shed.Pot("p", ${args});`,
    reports: write,
    fixed: `const [lid, lidId] = ["a", "b"]; new demo.shed.Pot("p", ${mended});`,
  }),
);

test("an object that other code may share is reported, and left alone", () =>
  expectRule(changed, {
    ...renamed,
    code: 'const args = { «lidId»: "a" };\nnew demo.shed.Pot("p", args);',
    reports: write,
  }));

test("a renamed output is rewritten where it is read", () =>
  expectRule(changed, {
    ...renamed,
    code: 'const pot = new demo.shed.Pot("p", {}); pot.«lidId»; const { «lidId» } = pot;',
    reports: [0, 1].map(() => ({ data: { advice: [{ do: "read", name: "lidID" }] } })),
    fixed: 'const pot = new demo.shed.Pot("p", {}); pot.lidID; const { lidID: lidId } = pot;',
  }));

test("a number that became a string is quoted", () =>
  expectRule(changed, {
    before: potVersion("1.0.0", [field("maxAge", "number")]),
    after: potVersion("2.0.0", [field("maxAge", "string")]),
    language: "python",
    code: 'demo.shed.Pot("p", «max_age»=30)',
    reports: [
      {
        message: expect.stringMatching(
          /^`shed.Pot` input `max_age`: .*Write the number as a string\.$/,
        ),
      },
    ],
    fixed: 'demo.shed.Pot("p", max_age="30")',
  }));

test("a changed default is told at a call that leaves the input out, and at no other", () =>
  expectRule(changed, {
    before: potVersion("1.0.0", [field("size", "number", { default: 1 })]),
    after: potVersion("2.0.0", [field("size", "number", { default: 2 })]),
    code: 'new demo.shed.«Pot»("a", {}); new demo.shed.Pot("b", { size: 3 });',
    reports: [{ severity: "risky", data: { advice: [{ do: "keep", value: 1 }] } }],
  }));
