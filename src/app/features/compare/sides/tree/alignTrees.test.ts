import { expect, test } from "vitest";
import {
  demoPackage,
  field,
  named,
  objectType,
  oneOf,
  resource,
} from "../../../../../../test/support/models";
import { memberDiffer } from "../../../../../compare/pair/diffMember";
import { evidenceOf } from "../../../../../compare/pair/evidence";
import { typeTable } from "../../../../../model/types";
import { alignLines } from "../alignLines";
import { alignTrees } from "./alignTrees";
import { diffWords } from "../WordDiff";

function outline([oldFields, olds], [newFields, news], settings = {}) {
  const [before, after] = [
    demoPackage([resource("a.R", oldFields)], olds),
    demoPackage([resource("a.R", newFields)], news),
  ];
  const [oldTypes, newTypes] = [typeTable(before.types), typeTable(after.types)];
  const diff = memberDiffer(oldTypes, newTypes, evidenceOf(before, after, new Map()), "all fields");
  const { fields } = diff(before.members[0], after.members[0]).sides[0].fields;
  const defaults = { side: "input", mildest: "docs", showUnchanged: false, toggled: new Map() };
  return alignTrees(fields, { ...defaults, oldTypes, newTypes, ...settings }).map((line) => {
    if (line.kind === "gap") return `(${line.names})`;
    const name = line.kind === "option" ? `as ${(line.before ?? line.after).name}` : line.path;
    const sign = !line.after ? "-" : !line.before ? "+" : "";
    return sign + name + (!line.open && line.inside ? ` [${line.inside}]` : "");
  });
}

const top = [field("a"), field("b"), field("x", named("a.X")), field("z")];
const withX = (...fields) => [top, [objectType("a.X", fields)]];

test("opens the way to each change, and folds runs of unchanged fields", () => {
  const [before, after] = [
    withX(field("m"), field("n"), field("old")),
    withX(field("m"), field("n"), field("young", "number")),
  ];
  expect(outline(before, after)).toEqual(["(a,b)", "x", "(m,n)", "-x.old", "+x.young", "z"]);
  expect(outline(before, after, { target: "x.n" })).toEqual([
    "(a,b)",
    "x",
    "x.m",
    "x.n",
    "-x.old",
    "+x.young",
    "z",
  ]);
});

test("a docs change can be hidden", () => {
  const saying = (text) => withX(field("n", "string", { description: { text } }));
  expect(outline(saying("Old"), saying("New"))).toContain("x.n");
  expect(outline(saying("Old"), saying("New"), { mildest: "safe" })).toEqual(["a", "b", "x", "z"]);
});

test("a recursive type opens once, says that it has more inside, and follows a link further", () => {
  const self = field("self", named("a.X"));
  const [before, after] = [withX(field("n"), self), withX(self)];
  expect(outline(before, after)).toEqual(["(a,b)", "x", "-x.n", "x.self [breaking]", "z"]);
  expect(outline(before, after, { target: "x.self.self.n" })).toContain("-x.self.self.n");
});

test("a union has a row for each option", () => {
  const union = (...types) => [[field("u", oneOf(...types.map(({ id }) => named(id))))], types];
  const eel = objectType("a.Eel", [field("volts")]);
  expect(
    outline(
      union(objectType("a.Cat", [field("n")]), eel),
      union(objectType("a.Cat", []), objectType("a.Dog", [field("bark")])),
    ),
  ).toEqual(["u", "as Cat", "-u.n", "-as Eel", "+as Dog"]);
});

test("a word diff marks each side's own words, and gives back both texts", () => {
  const [before, after] = diffWords(
    "Defaults to DELETE at once.",
    "Defaults to PREVENT at once.",
    true,
  );
  const marked = (pieces) =>
    pieces.map(({ text, changed }) => (changed ? `[${text}]` : text)).join("");
  expect([marked(before), marked(after)]).toEqual([
    "Defaults to [DELETE] at once.",
    "Defaults to [PREVENT] at once.",
  ]);
});

test("an edited line stands beside the line that it replaces", () => {
  expect(alignLines(["a", "b", "c"], ["a", "B", "B2", "c"])).toEqual([
    { before: 0, after: 0, changed: false },
    { before: 1, after: 1, changed: true },
    { before: undefined, after: 2, changed: true },
    { before: 2, after: 3, changed: false },
  ]);
});
