import { expect, test } from "vitest";
import {
  arrayOf,
  demoPackage,
  field,
  named,
  objectType,
  resource,
} from "../../../../test/support/models";
import { removalsBefore } from "../../../format/history";
import { writeComparison } from "../../../indexer/objects/writeComparison";
import { writeHistory } from "../../../indexer/objects/writeHistory";
import { traceAbsence, traceField, traceMember, traceType } from "./traceHistory";

const block = (...fields) => [objectType("a.Cert", fields)];
const VERSIONS = [
  [[]],
  [[resource("a.R", [field("cert"), field("flaky")])]],
  [[resource("a.R", [field("cert", named("a.Cert"))])], block(field("size"))],
  [
    [resource("a.R", [field("certs", arrayOf(named("a.Cert"))), field("flaky")])],
    block(field("size")),
  ],
  [
    [
      resource("b.S", [field("certs", arrayOf(named("a.Cert"))), field("flaky")], [], {
        aliases: ["demo:a:R"],
      }),
    ],
    block(field("size", "string", { deprecated: "" })),
  ],
  [[]],
];

const objects = [];
const put = (value) => objects.push(value) - 1;
const packages = VERSIONS.map(([members, types], at) =>
  demoPackage(members, types, { version: `${at}.0.0` }),
);
const successions = packages.map((pkg, at) => ({
  version: pkg.version,
  comparison: at > 0 ? writeComparison(packages[at - 1], pkg, put) : undefined,
}));
const history = objects[writeHistory(successions, (id) => objects[id], put)];
const eventsOf = (id) => new Map(objects[new Map(history.modules).get(id[0])]).get(id);
const told = ({ entries }) =>
  entries.map(({ event, of }) => `${event.release} ${of} ${event.kind}`);

test("each release after the first has its counts", () => {
  expect(history.releases.map(({ counts }) => counts?.breaking)).toEqual([
    undefined,
    0,
    2,
    1,
    1,
    1,
  ]);
});

test("a member has one history under both of its names", () => {
  const expected = ["1 self added", "4 self renamed", "5 self removed"];
  expect(told(traceMember(eventsOf("a.R"), 1))).toEqual(expected);
  expect(told(traceMember(eventsOf("b.S"), 4))).toEqual(expected);
});

test("a field is followed through renames, from either end", () => {
  const fromOld = traceField(eventsOf("a.R"), 2, "input", "cert.size");
  expect(told(fromOld)).toEqual([
    "1 member added",
    "2 parent type-changed",
    "3 parent renamed",
    "4 self deprecated",
    "5 member removed",
  ]);
  expect(fromOld.isOriginal).toBe(false);
  expect(traceField(eventsOf("b.S"), 4, "input", "certs.size")).toEqual(fromOld);
});

test("a field that came back has both of its arrivals, and on its own side only", () => {
  expect(told(traceField(eventsOf("a.R"), 3, "input", "flaky"))).toEqual([
    "1 member added",
    "2 self removed",
    "3 self added",
    "5 member removed",
  ]);
  expect(told(traceField(eventsOf("a.R"), 3, "output", "flaky"))).toEqual([
    "1 member added",
    "5 member removed",
  ]);
});

test("removals are those of earlier versions that have not come back", () => {
  const removedBy = (version) =>
    removalsBefore(version, history.releases, objects[history.removals]);
  expect(removedBy("1.0.0")).toEqual([]);
  expect(removedBy("2.0.0")).toMatchObject([
    { path: "flaky", lastVersion: "1.0.0", removedIn: "2.0.0" },
  ]);
  expect(removedBy("5.0.0")[0]).toMatchObject({
    member: "b.S",
    beneath: ["certs", "flaky", "certs.size"],
  });
  expect(removedBy("4.0.0")).toMatchObject([
    { member: "a.R", path: "", renamedTo: "b.S" },
    { path: "cert", renamedTo: "certs" },
  ]);
});

test("a field is not dated back to the oldest version where it may have come later", () => {
  const isOriginal = (event) =>
    traceField([{ release: 1, side: "input", ...event }], 1, "input", "u.deep.n").isOriginal;
  expect(isOriginal({ kind: "deprecated", path: "u.deep.n" })).toBe(true);
  expect(isOriginal({ kind: "added", path: "v.n" })).toBe(true);
  expect(isOriginal({ kind: "added", path: "v.n", elsewhere: true })).toBe(false);
  expect(isOriginal({ kind: "type-changed", path: "u", nesting: "partly" })).toBe(false);
});

test("a field's history has what changed beneath it, which does not date the field itself", () => {
  const { entries } = traceField(eventsOf("b.S"), 4, "input", "certs");
  expect(entries.filter(({ of }) => of === "child")).toMatchObject([
    { beneath: "size", event: { kind: "deprecated", release: 4 } },
  ]);
  const added = [{ kind: "added", release: 1, path: "block.size" }];
  expect(traceField(added, 1, "input", "block").isOriginal).toBe(true);
});

test("a type's history leaves out what became of the field that holds it", () => {
  const kinds = traceType(eventsOf("b.S"), 4, "input", "certs").entries.map(
    ({ event }) => event.kind,
  );
  expect(kinds).toContain("deprecated");
  expect(kinds).not.toContain("renamed");
});

test.each([
  [2, "flaky", "", { event: { kind: "removed", release: 2 } }],
  [4, "cert.size", "", { event: { kind: "renamed", release: 3 }, renamedTo: "certs.size" }],
  [2, "certs[0].size", "", { event: { kind: "renamed", release: 3 }, renamedTo: "cert.size" }],
  [1, "cert.size", "cert", { event: { nesting: "gained", release: 2 } }],
])("in release %i, the absence of %s is explained", (release, path, nearest, absence) => {
  expect(traceAbsence(eventsOf("b.S"), release, path, nearest)).toMatchObject(absence);
});

test("a mistyped name beneath a field that is there has no history", () => {
  expect(traceAbsence(eventsOf("b.S"), 4, "certs.sighs", "certs")).toBeUndefined();
  expect(traceAbsence(eventsOf("b.S"), 3, "flaky.x", "flaky")).toBeUndefined();
});
