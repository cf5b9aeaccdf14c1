import { describe, expect, test } from "vitest";
import {
  demoPackage,
  enumType,
  field,
  named,
  objectType,
  resource,
} from "../../../test/support/models";
import { searcherFor } from "../../../test/support/searcherFor";
import { answerNotes, basisNote } from "../answerNotes";

const docs = (text) => ({ description: { text } });
const label = ({ owner, path }) => `${owner.id} ${path}`.trim();

const harbour = demoPackage(
  [
    resource(
      "ship.Fleet",
      [
        field("hull", named("ship.FleetHull")),
        field("labels"),
        field("sailMode", "string", { facts: { possibleValues: ["CLOSE_HAULED", "RUNNING"] } }),
        field("sealKey", "string", { replaces: "provider" }),
        field("flag", "string", { required: true, requiredIn: { python: false } }),
        field("flagColor", "string", { requiredIn: { python: true } }),
      ],
      [],
      docs("Runs an Ocean Liner fleet. See [this](https://example.com/ocean-liner/docs/fleets)."),
    ),
    resource("port.Crane", [
      field("availableSlots"),
      field("cipher", "string", docs("The seal key of its cargo.")),
      field("grade", named("port.Grade")),
      field("lockedWith"),
      field("maxLoad"),
      field("rope", "string", { rules: { values: ["HEMP"] } }),
      field("waxStamp"),
    ]),
    resource("vault.SealKey", [field("size")]),
  ],
  [
    objectType("ship.FleetHull", [
      field("paintColor"),
      field("draught", "number", docs("How deep it sits.")),
    ]),
    enumType("port.Grade", ["featherweight"]),
  ],
);
const words = {
  products: [["port", "Dockyard Manager", "DYM"]],
  nicknames: [["ship.Fleet", "armada"]],
  synonyms: [["seal key", "wax stamp"]],
};
const searcher = searcherFor(harbour, { words });
const ask = (query, rest = {}) => searcher.answer({ query, limit: 50, ...rest });
const find = (query, rest) => ask(query, rest).results.map(label);

test.each([
  ["how do I set the paint color of a fleet", "ship.Fleet hull.paintColor"],
  ["painted hull", "ship.Fleet hull.paintColor"],
  ["maximum load", "port.Crane maxLoad"],
  ["dockyard manager load", "port.Crane maxLoad"],
  ["dym", "port.Crane"],
  ["armada labels", "ship.Fleet labels"],
  ["ocean liner labels", "ship.Fleet labels"],
  ["fleet lables", "ship.Fleet labels"],
  ["how deep is the hull", "ship.Fleet hull.draught"],
  ["lock with a crane", "port.Crane lockedWith"],
  ["paint the color", "ship.Fleet hull.paintColor"],
])("%s", (query, expected) => expect(find(query)[0]).toBe(expected));

test.each([
  ["CLOSE_HAULED", "sailMode", "CLOSE_HAULED"],
  ["hemp", "rope", "HEMP"],
  ["featherweight crane", "grade", "featherweight"],
])("the value %s is found, and named", (query, path, value) => {
  expect(ask(query).results[0]).toMatchObject({ path, value, match: "value" });
});

test("a word that matches nothing is ignored, and that is said", () => {
  const answer = ask("gorgeous paint color");
  expect(answer.results[0]).toMatchObject({ path: "hull.paintColor", lacks: ["gorgeous"] });
  expect(answerNotes(answer)).toEqual(["The best results ignore “gorgeous”."]);
});

test("a filter narrows an answer, and does not make it ignore a word", () => {
  expect(find("crane cipher")).toEqual(["port.Crane cipher"]);
  expect(find("crane key", { filters: { module: "ship" } })).toEqual([]);
});

test("descriptions are wanted only where names answer poorly", () => {
  const bare = searcherFor(harbour, { descriptions: false });
  const wants = (query) => bare.answer({ query, limit: 5 }).wants;
  expect([wants("paintColor"), wants("paint color"), wants("deep hull")]).toEqual([
    [],
    [],
    ["descriptions"],
  ]);
});

describe("a list of what takes a resource", () => {
  const request = { filters: { settable: true } };

  test("has names, synonyms, descriptions and references, and says so", () => {
    expect(ask("seal key", request).wants).toEqual(["usage"]);
    const used = searcherFor(harbour, { words });
    used.addUsage([
      [
        "port.Crane",
        1,
        [
          ["lockedWith", 1, "vault.SealKey"],
          ["rope", 1],
          ["gone", 1, "vault.SealKey"],
        ],
      ],
    ]);
    const answer = used.answer({ query: "seal key", limit: 50, ...request });
    expect(answer.results.map(({ path, match }) => [path, match])).toEqual([
      ["sealKey", "exact"],
      ["waxStamp", "synonym"],
      ["cipher", "description"],
      ["lockedWith", "reference"],
    ]);
    expect(basisNote(answer)).toContain(
      "names, allowed values, synonyms (wax stamp), descriptions and the inputs that examples give a vault.SealKey",
    );
  });
});

test("a filter keeps the inputs that replace", () => {
  expect(find("seal", { filters: { replaces: true } })).toEqual(["ship.Fleet sealKey"]);
});

test("what is required depends on the language", () => {
  const required = (language) => find("flag", { filters: { required: true, language } });
  expect([required("typescript"), required("python")]).toEqual([
    ["ship.Fleet flag"],
    ["ship.Fleet flagColor"],
  ]);
});

test("the tips are of the package, and each finds something", () => {
  const examples = ask("").tips.flatMap((tip) => tip.examples);
  expect(examples).toEqual(
    expect.arrayContaining(["demo:ship:Fleet", "FleetHullArgs", "CLOSE_HAULED"]),
  );
  expect(examples.filter((query) => find(query).length === 0)).toEqual([]);
});

describe("a package with no list of words", () => {
  const example = (title, code) => ({ title, body: { text: code }, languages: ["typescript"] });
  const bare = searcherFor(
    demoPackage([
      resource("ocr.Shelf", [], [], docs("Manages an Ocean Cargo Registry shelf.")),
      resource("port.Dip", [field("size"), field("lastKnownGoodDepth")]),
      resource("port.HeavyLiftCrane", [field("reach")]),
      resource("port.Mapping", [], [], docs("Provides a mooring buoy. It floats.")),
      resource("port.Tug", [], [], {
        examples: [example("Towing a barge", 'new demo.port.Tug("a", { engine: "diesel" });')],
      }),
      resource("port.Warehouse", [], [], { aliases: ["demo:port:Godown"] }),
      resource("port.Yard", [
        field("note", "string", docs("Of a mooring buoy, or of anything else.")),
      ]),
    ]),
  );
  test.each([
    ["a product by its initials", "ocean cargo registry", "ocr.Shelf"],
    ["a name's initials", "hlc reach", "port.HeavyLiftCrane reach"],
    ["what an abbreviated name stands for", "dynamic ip", "port.Dip"],
    ["a field's initials", "dip lkgd", "port.Dip lastKnownGoodDepth"],
    ["a summary", "mooring buoy", "port.Mapping"],
    ["an example's title", "tow a barge", "port.Tug"],
    ["an example's choice", "diesel", "port.Tug"],
    ["a former name", "godown", "port.Warehouse"],
  ])("learns %s", (_, query, expected) =>
    expect(label(bare.answer({ query, limit: 1 }).results[0])).toBe(expected),
  );
});
