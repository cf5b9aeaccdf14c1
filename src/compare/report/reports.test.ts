import { marked } from "marked";
import { expect, test } from "vitest";
import {
  demoPackage,
  field,
  func,
  named,
  objectType,
  resource,
} from "../../../test/support/models";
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
  expect(head).toEqual({
    package: "demo",
    from: "1.0.0",
    to: "2.0.0",
    totals: { breaking: 2, risky: 0, safe: 1, docs: 0 },
    filter: null,
    links: [],
  });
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

test("Markdown names every broken member and field, before anything milder", () => {
  const comparison = compare(
    many(30, (at) => [field(`f${at}`)]),
    many(30, (at) => [field(`f${at}`, "number"), field(`fresh${at}`)]),
  );
  const whole = markdownReport(comparison, { limit: Infinity });
  expect(whole).toContain("`fresh29`");
  // The second limit leaves no room for the messages.
  for (const limit of [3200, 1700]) {
    const report = markdownReport(comparison, { limit });
    expect(report.length).toBeLessThanOrEqual(limit);
    for (let at = 0; at < 30; at++) expect(report).toContain(`| \`a.R${at}\` | \`f${at}\``);
    expect(report.includes("Type changed from")).toBe(limit === 3200);
    expect(report).toMatch(/<summary>Safe \(30\)[^]* more changes left out/);
  }
});

test("Markdown fits a comment and counts what it leaves out, unless it has no limit", () => {
  const comparison = compare(
    many(5000, (at) => [field(`f${at}`)]),
    many(5000, (at) => (at === 0 ? [field("x", "number")] : [])),
  );
  const report = markdownReport(comparison);
  const shown = report.match(/\| removed \|/g).length;
  expect(report.length).toBeLessThan(65_536);
  expect(report).toContain(`${(5000 - shown).toLocaleString("en-US")} more changes left out`);
  expect(report).not.toContain("Added");
  expect(markdownReport(comparison, { limit: Infinity }).match(/\| Removed \|/g)).toHaveLength(
    5000,
  );
});

test("an output that may now be absent is listed apart, and alone is no break within a major", () => {
  const giving = (rest) => [resource("a.R", [], [field("out", "string", rest)])];
  const comparison = compare(giving({ required: true }), giving({}), "1.1.0");
  expect(comparison.changes).toMatchObject([{ severity: "breaking" }]);
  expect(textReport(comparison)).toContain("\nOnly if you read this output (1)\n");
  expect(textReport(comparison)).not.toMatch(/within one major|Breaking \(/);
});

test("a removal repeats the successor that the old docs named", () => {
  const facts = { successor: "Use `b` instead." };
  const report = textReport(
    compare(
      [both("a.R", [field("a", "string", { facts })]), resource("a.S", [], [], facts)],
      [both("a.R", [])],
    ),
  );
  expect(report.match(/emoved; its docs said: `Use 'b' instead`/g)).toHaveLength(2);
});

test("a report links to the releases, and to the guide of each major that it crosses", () => {
  const at = (version, repository = "git+https://github.com/acme/pulumi-demo.git") =>
    demoPackage([], [], {
      version,
      repository,
      upgrades: {
        guides: [1, 2, 3, 4].map((major) => ({ major, url: `https://a.test/${major}` })),
      },
    });
  const urls = (before, after) => comparePackages(before, after).links.map(({ url }) => url);
  const expected = [
    "https://github.com/acme/pulumi-demo/releases",
    "https://a.test/2",
    "https://a.test/3",
  ];
  expect(urls(at("1.5.0"), at("3.1.0"))).toEqual(expected);
  expect(urls(at("3.1.0"), at("1.5.0"))).toEqual(expected);
  expect(urls(at("1.0.0"), at("1.5.0", "javascript:alert(1)//github.com/a/b"))).toEqual([]);
  expect(markdownReport(comparePackages(at("1.5.0"), at("2.0.0")))).toContain(
    "[Version 2 migration guide](https://a.test/2)",
  );
});

test("for Python, names are its own and a renamed class breaks", () => {
  const having = (type, fields) =>
    demoPackage(
      [resource("a.R", [field("mainPort", named(type))]), func("a.getThing", fields)],
      [objectType(type, [])],
    );
  const versions = [having("a.Port", [field("hostName")]), having("a.Ports", [])];
  const report = textReport(comparePackages(...versions, "python"));
  expect(report).toContain(
    "main_port (input): Its class is now `a.PortsArgs`; code that names `a.PortArgs`",
  );
  expect(report).toContain("a.get_thing\n    host_name (input): Removed");
  expect(comparePackages(...versions, "typescript").changes).toHaveLength(1);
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
