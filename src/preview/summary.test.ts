import { describe, expect, test } from "vitest";
import { demoPackage, field, named, objectType, resource } from "../../test/support/models";
import { searcherFor } from "../../test/support/searcherFor";
import { withErrorRules } from "../search/answer";
import { summaryLines, summaryOf } from "./summary";

const ruled = (name, rules, type = "string") => field(name, type, { rules });
const group = { exactlyOneOf: ["fuel", "oars", "sails"] };
const harbour = demoPackage(
  [
    resource("port.Dock", [ruled("site", { replaces: true })]),
    resource("ship.Boat", [
      ruled("anchor", { replacesWhen: "removed" }),
      ruled("decks", {}, { kind: "array", items: named("ship.BoatDeck") }),
      ruled("dockId", { replaces: true }),
      ruled("fuel", group),
      ruled("motto", { conflictsWith: ["paint"] }),
      ruled("oars", group),
      ruled("paint", { values: ["RED", "BLUE"] }),
      ruled("sails", group),
    ]),
  ],
  [objectType("ship.BoatDeck", [ruled("length", { replacesWhen: "decreased" }, "number")])],
);
const searcher = searcherFor(harbour);
const ask = (query) => searcher.answer({ query, limit: 50 });
const linesOf = (answer, language = "typescript") =>
  summaryLines(summaryOf(answer, harbour, language)).map((line) => line.trim());
const explain = (...lines) => linesOf(ask(lines.join("\n"))).slice(2);

const urn = (type, name) => `urn:pulumi:dev::sea::demo:${type}::${name}`;
const BOAT = `+-${urn("ship:Boat", "ark")}: (replace)`;
const lengths = (change) => [
  BOAT,
  "  ~ decks: [",
  "      ~ [0]: {",
  `              ~ length: ${change}`,
];

describe("a field's condition is tested on the pasted values", () => {
  test.each([
    [lengths("140 => 100"), "yes"],
    [lengths("100 => 140"), "not declared"],
    [lengths("[secret] => [secret]"), "maybe"],
    [lengths("100 => [unknown]"), "maybe"],
    [[BOAT, '  - anchor: "a"'], "yes"],
    [[BOAT, '  ~ anchor: "a" => "b"'], "not declared"],
  ])("%j: %s", (lines, forces) => {
    const answer = ask(lines.join("\n"));
    expect(answer.results.at(-1).pasted.forces).toBe(forces);
    expect(ask(answer.shareable).results.at(-1).pasted.forces).toBe(forces);
  });

  test("and the option that avoids it is spelt for the language", () => {
    expect(linesOf(ask(lengths("140 => 100").join("\n")), "python").slice(2)).toEqual([
      "Forced by the smaller decks.length.",
      'To keep the resource with its old value, set the option ignore_changes to ["decks[*].length"].',
    ]);
  });
});

test("a taint is a cause, which no ignored field avoids", () => {
  expect(explain(" +- demo:port:Dock delete me replace [diff: ~site,taint]")).toEqual([
    "It is tainted. pulumi state untaint takes that back. Also forced by site.",
  ]);
});

test("an unknown value is traced by its old one, and not to the nearest resource", () => {
  const dock = (name) => [
    `+-${urn("port:Dock", name)}: (replace)`,
    `    [id=docks/${name}-1]`,
    '  ~ site: "a" => "b"',
  ];
  const lines = [...dock("east"), ...dock("west"), BOAT];
  const from = (value) =>
    ask([...lines, `  ~ dockId: "${value}" => [unknown]`].join("\n")).resources[2].causes[0].from;
  expect([from("docks/east-1"), from("7")]).toEqual([{ resource: 0, isInferred: true }, undefined]);
});

test("a resource under a new parent gets its old URN as an alias", () => {
  const [old, now] = [urn("port:Dock", "east"), urn("my:Port$demo:port:Dock", "east")];
  expect(explain(`+ ${now}: (create)`, `- ${old}: (delete)`).at(-1)).toBe(
    `To keep it, give port.Dock east an alias of ${old}.`,
  );
});

test("resources with other inputs are no rename", () => {
  const lines = [
    `+ ${urn("port:Dock", "a")}: (create)`,
    '    site: "a"',
    `- ${urn("port:Dock", "b")}: (delete)`,
    '    site: "b"',
  ];
  expect(explain(...lines)).toEqual(["The program no longer declares it."]);
});

test("a preview that is cut short is said to be", () => {
  expect(explain(BOAT, "Resources:", "    +-16 to replace").at(-1)).toContain(
    "16 replaced, but this text names 1",
  );
});

test.each([
  [
    `Invalid combination of arguments. "oars": one of \`fuel,oars\` must be specified. Examine values at 'my.ark.oars'.`,
    "oars",
    "Exactly one of oars, fuel and sails must be set.",
  ],
  [
    `ConflictsWith. Examine values at 'my.ark.motto'.`,
    "motto",
    "motto conflicts with paint. Set only one of them.",
  ],
  [
    `"sails": conflicts with dock_id`,
    "sails",
    "sails conflicts with dockId. Set only one of them.",
  ],
  [
    `expected paint to be one of ["RED"], got GREEN. Examine values at 'my.ark.paint'.`,
    "paint",
    "paint must be one of RED, BLUE.",
  ],
  [
    `Missing required argument. The argument "dock_id" is required`,
    "dockId",
    "dockId is required, and is not set.",
  ],
  [
    `Invalid or unknown key. Examine values at 'my.ark.decks[0].lenght'.`,
    "decks.length",
    "demo 1.0.0 has no decks.lenght. Did you mean decks.length?",
  ],
  [
    `Invalid or unknown key. Examine values at 'my.ark.length'.`,
    "decks.length",
    "demo 1.0.0 has no length, but it has decks.length.",
  ],
  [
    `Invalid or unknown key. Examine values at 'my.ark.radar'.`,
    "",
    "demo 1.0.0 has no radar; it arrives in 2.3.0.",
  ],
  [
    `Invalid or unknown key. Examine values at 'my.ark.colour'.`,
    "",
    "demo 1.0.0 has no colour; it was removed between 0.1.0 and 1.0.0. It is now paint.",
  ],
])("the error %s", async (message, path, cause) => {
  const text = `  demo:ship:Boat (my.ark):\n    error: demo:ship:Boat resource 'my.ark' has a problem: ${message}`;
  const answer = await withErrorRules(ask(text), {
    member: async () => ({ member: harbour.members[1], types: harbour.types }),
    past: async () => ({
      version: "1.0.0",
      lifetime: {
        turns: [],
        fields: [["radar", { turns: [{ what: "added", release: "2.3.0" }] }]],
      },
      versions: ["0.1.0", "1.0.0"],
      events: [{ release: 1, kind: "renamed", path: "colour", newPath: "paint" }],
    }),
  });
  expect(answer.resources).toMatchObject([{ name: "my.ark", errors: [{ path }] }]);
  expect(linesOf(answer)[2]).toBe(cause);
});

test("a URN in a message is the resource that the message is about", () => {
  const text = `  demo:ship:Boat (my ark):\n    error: deleting ${urn("ship:Boat", "my ark")}: 1 error occurred:\n        * still has a dock_id`;
  expect(ask(text).resources).toMatchObject([{ name: "my ark", errors: [{ path: "dockId" }] }]);
});
