import { expect, it } from "vitest";
import { applyEdits } from "../../program/edits";
import { locator } from "../../program/span";
import { yamlEditor } from "./yamlEditor";

/** «» mark the edit's span. */
function edited(marked: string, edit) {
  const source = marked.replace(/[«»]/g, "");
  const span = locator(source, "Pulumi.yaml")(marked.indexOf("«"), marked.indexOf("»") - 1);
  return applyEdits(source, [{ ...edit, span }], yamlEditor);
}

const rename = (role: string, from: string, to: string) => ({ kind: "rename", role, from, to });
const MEMBER = rename("member", "shed.Pot", "shed.Jar");

it.each([
  ["«lid»: 1 # kept", rename("key", "lid", "cap"), "cap: 1 # kept"],
  ['a: "x ${pot.«lid».id}"', rename("read", "lid", "cap"), 'a: "x ${pot.cap.id}"'],
  ["a: [«lid»]", rename("path", "lid", "caps[0]"), 'a: ["caps[0]"]'],
  ["type: «demo:shed/pot:Pot»", MEMBER, "type: demo:shed/jar:Jar"],
  ["type: «'demo:shed:Pot'»", MEMBER, "type: 'demo:shed:Jar'"],
  ["«fn::demo:getPot»: {}", rename("member", "getPot", "getJar"), "fn::demo:getJar: {}"],
  ["«a»: 5 # kept", { kind: "retype", literals: [{ from: 5, to: "5" }] }, 'a: "5" # kept'],
  ["«a»: [{ b: 1 }]", { kind: "unwrap" }, "a: { b: 1 }"],
  [
    "«a»:\n  - b: 1 # kept\n    c:\n      - 2\nd: 3\n",
    { kind: "unwrap" },
    "a:\n  b: 1 # kept\n  c:\n    - 2\nd: 3\n",
  ],
  ["«a»:\r\n- b: 1\r\n  c: 2\r\n", { kind: "unwrap" }, "a:\r\n  b: 1\r\n  c: 2\r\n"],
  ["«a»:\n  - b\n", { kind: "unwrap" }, "a: b\n"],
  ["«a»:\n  b: 1\n  c: 2\nd: 3\n", { kind: "wrap" }, "a:\n  - b: 1\n    c: 2\nd: 3\n"],
  ["«a»: b", { kind: "wrap" }, "a: [b]"],
])("edits %j", (marked, edit, expected) => {
  expect(edited(marked, edit)).toBe(expected);
});

it.each([
  ["«a»: &shared [1]\nb: *shared", { kind: "unwrap" }],
  ["b: &shared 5\n«a»: *shared", { kind: "retype", literals: [{ from: 5, to: "5" }] }],
  ["«a»: ${b}", { kind: "retype", literals: [{ from: 5, to: "5" }] }],
  ["«a»: [1, 2]", { kind: "unwrap" }],
])("leaves %j", (marked, edit) => {
  expect(edited(marked, edit)).toBe(marked.replace(/[«»]/g, ""));
});
