import { expect, test } from "vitest";
import {
  arrayOf,
  field,
  named,
  objectType,
  oneOf,
  resource,
} from "../../../../../test/support/models";
import { rootNodes } from "../../../../model/fieldTree";
import { typeTable } from "../../../../model/types";
import { listTreeRows, MAX_ROWS } from "./listTreeRows";

const types = [
  objectType("Disk", [
    field("sizeGb", "integer", { required: true }),
    field("kmsKey"),
    field("status", "string", { facts: { outputOnly: "(Output)" } }),
  ]),
  objectType("Rule", [field("name"), field("rules", arrayOf(named("Rule")))]),
  objectType("Http", [field("url")]),
  objectType("Shell", [field("command")]),
];
const inputs = [
  field("backup", named("Disk")),
  field("disk", named("Disk"), { required: true }),
  field("hook", oneOf(named("Http"), named("Shell"))),
  field("rule", named("Rule")),
];

function list({ state = {}, filter = {}, selected, model = { inputs, types } }) {
  return listTreeRows(
    rootNodes(resource("Thing", model.inputs), "input"),
    typeTable(model.types),
    { toggled: new Map(), picked: new Map(), expandAll: false, ...state },
    { text: "", required: false, settable: false, language: "typescript", ...filter },
    selected,
  );
}
const paths = (options) => list(options).rows.map(({ node }) => node.path);

test("required rows come first and output-only rows last", () => {
  expect(paths({ state: { toggled: new Map([["disk", true]]) } })).toEqual([
    "disk",
    "disk.sizeGb",
    "disk.kmsKey",
    "disk.status",
    "backup",
    "hook",
    "rule",
  ]);
});

test("a repeated type stays closed under expand all, and opens by hand", () => {
  expect(paths({ state: { expandAll: true } }).slice(-3)).toEqual([
    "rule",
    "rule.name",
    "rule.rules",
  ]);
  const toggled = new Map([["rule.rules", true]]);
  expect(paths({ state: { expandAll: true, toggled } }).at(-1)).toBe("rule.rules.rules");
});

test("the text filter takes any spelling, and shows matches with their ancestors", () => {
  expect(paths({ filter: { text: "KMS_key" } })).toEqual([
    "disk",
    "disk.kmsKey",
    "backup",
    "backup.kmsKey",
  ]);
  expect(paths({ filter: { text: "backup.size" } })).toEqual(["backup", "backup.sizeGb"]);
  expect(paths({ filter: { text: "nothing" } })).toEqual([]);
});

test("a repeated type that holds a match stays in the result, closed", () => {
  expect(paths({ filter: { text: "name" } })).toEqual(["rule", "rule.name", "rule.rules"]);
});

test("a match that is opened by hand shows all its fields", () => {
  const state = { toggled: new Map([["hook", true]]) };
  expect(paths({ filter: { text: "hook" }, state })).toEqual(["hook", "hook.command", "hook.url"]);
});

test("required shows what must be set, and settable hides what cannot be", () => {
  expect(paths({ filter: { required: true } })).toEqual(["disk", "disk.sizeGb"]);
  expect(paths({ filter: { settable: true }, state: { expandAll: true } })).not.toContain(
    "disk.status",
  );
});

test("a filter never hides the selected field", () => {
  const state = { toggled: new Map([["rule", true]]) };
  expect(paths({ filter: { text: "url" }, state, selected: "rule.name" })).toEqual([
    "hook",
    "hook.url",
    "rule",
    "rule.name",
  ]);
});

test("picking a union's option narrows its fields", () => {
  const state = { toggled: new Map([["hook", true]]), picked: new Map([["hook", "Shell"]]) };
  expect(paths({ state })).toEqual(["disk", "backup", "hook", "hook.command", "rule"]);
});

test("a tree of a billion paths stops opening, and says so", () => {
  const level = (at) =>
    objectType(
      `L${at}`,
      ["left", "right"].map((name) => field(name, named(`L${at + 1}`))),
    );
  const model = {
    inputs: [field("top", named("L0"))],
    types: Array.from({ length: 30 }, (_, at) => level(at)),
  };
  const { rows, isCutOff } = list({ state: { expandAll: true }, model });
  expect(isCutOff).toBe(true);
  expect(rows.length).toBeLessThan(MAX_ROWS + 3);
});

test("Python's own required fields come first, and pass its filter", () => {
  const model = {
    inputs: [
      field("a", "string", { required: true, requiredIn: { python: false } }),
      field("b", "string", { requiredIn: { python: true } }),
    ],
    types: [],
  };
  expect(paths({ model, filter: { language: "python" } })).toEqual(["b", "a"]);
  expect(paths({ model, filter: { language: "python", required: true } })).toEqual(["b"]);
  expect(paths({ model, filter: { required: true } })).toEqual(["a"]);
});

test("`only` keeps the fields that pass and the way to them, and nothing beneath a block that passes", () => {
  const only = ({ name }) => ["hook", "kmsKey", "status"].includes(name);
  expect(paths({ filter: { only } })).toEqual([
    "disk",
    "disk.kmsKey",
    "backup",
    "backup.kmsKey",
    "hook",
  ]);
  expect(paths({ filter: { only, text: "backup" } })).toEqual(["backup", "backup.kmsKey"]);
});

test.each([
  ["size_gb", "disk.sizeGb"],
  ["backup[0].kms_key", "backup.kmsKey"],
  ["rules", "rule"],
  ["nothing", undefined],
])("the best match for %s is %s", (text, path) => {
  expect(list({ filter: { text } }).best?.path).toBe(path);
});
