import { marked } from "marked";
import { expect, test } from "vitest";
import { demoPackage, field, resource } from "../../../test/support/models";
import { comparePackages } from "../comparePackages";
import { jsonReport } from "./jsonReport";
import { markdownReport } from "./markdownReport";
import { BEHAVIOUR_CAVEAT } from "./outlineReport";
import { textReport } from "./textReport";

const compare = (before, after, version = "2.0.0") =>
  comparePackages(demoPackage(before), demoPackage(after, [], { version }));
const both = (id, fields) => resource(id, fields, fields);
const many = (count, fields) =>
  Array.from({ length: count }, (_, at) => both(`a.R${at}`, fields(at)));
const json = (comparison) => [...jsonReport(comparison)].join("\n");

const small = compare(
  [both("a.R", [field("old")]), both("a.Gone", [])],
  [both("a.R", [field("fresh", "number")])],
);

test("the text report puts breaking first, and tells both sides of a field once", () => {
  expect(textReport(small)).toBe(`demo 1.0.0 → 2.0.0: 2 breaking, 0 risky, 1 safe, 0 docs

Breaking (2)
  a.Gone: Resource removed
  a.R
    old (input and output): Removed

Safe (1)
  a.R
    fresh (input and output): Added

${BEHAVIOUR_CAVEAT}
`);
});

test("the JSON report has a change for each side", () => {
  const { changes, ...head } = JSON.parse(json(small));
  expect(head).toEqual({ package: "demo", from: "1.0.0", to: "2.0.0" });
  expect(changes).toHaveLength(5);
  expect(changes[1]).toEqual({
    token: "demo:a:R",
    side: "input",
    path: "old",
    kind: "removed",
    severity: "breaking",
    before: "string",
    after: null,
    message: "Removed",
    member: "a.R",
  });
});

test("no change is said in words, and is an empty list in JSON", () => {
  const none = compare([], []);
  expect(textReport(none)).toContain("No schema change");
  expect(markdownReport(none)).toContain("No schema change");
  expect(JSON.parse(json(none)).changes).toEqual([]);
});

test.each([
  ["1.10.0", true],
  ["2.0.0", false],
  ["1.0.0", false],
])("breaking from 1.0.0 to %s is flagged: %s", (version, flagged) => {
  const report = textReport(compare([both("a.R", [])], [], version));
  expect(report.includes("within one major version")).toBe(flagged);
});

test("the same change on many members is one row", () => {
  const report = markdownReport(
    compare(
      many(818, () => []),
      many(818, () => [field("policy", "string", { default: "X" })]),
    ),
  );
  expect(report.match(/^\|.*Added.*$/gm)).toEqual([
    expect.stringContaining("`policy` on 818 resources"),
  ]);
});

test("Markdown fits a comment, and counts what it leaves out", () => {
  const report = markdownReport(
    compare(
      many(5000, (at) => [field(`f${at}`)]),
      many(5000, () => []),
    ),
  );
  const shown = report.match(/\| Removed \|/g).length;
  expect(report.length).toBeLessThan(65_536);
  expect(report).toContain(`${(5000 - shown).toLocaleString("en-US")} more changes left out`);
});

test("a package's text stays text in every report", () => {
  const hostile = "a|b\\|c`<img src=x>[l](javascript:x)\n# h @team \u001b[2J\u009b\u202e";
  const comparison = compare(
    [both(`a.${hostile}`, [field(hostile, "string", { default: "1" })])],
    [both(`a.${hostile}`, [field(hostile, "string", { default: hostile, deprecated: hostile })])],
  );
  for (const report of [textReport(comparison), markdownReport(comparison), json(comparison)]) {
    expect(report).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  }
  expect(JSON.parse(json(comparison)).changes[0].path).toBe(hostile);
  const html = marked.parse(markdownReport(comparison));
  expect(html.match(/<td>/g)).toHaveLength(6);
  expect(html.replace(/<code>.*?<\/code>/g, "")).not.toMatch(/img|javascript|@team|<h1/);
});
