import { execFileSync } from "node:child_process";
import { runInNewContext } from "node:vm";
import ts from "typescript";
import { expect, test } from "vitest";
import { demoPackage, field, resource } from "../support/models";
import { HOSTILE } from "./arbitraryPackage";
import { programsOf, testWith } from "./programs";

// Each text is a field's name, its default, and part of a comment. The programs are run against a
// stand-in SDK, which must receive the text unchanged, while nothing else happens.
const members = HOSTILE.map((text) =>
  resource("Thing", [field(text, "string", { required: true, default: text, deprecated: text })]),
);
const codeOf = (form) =>
  programsOf(demoPackage(members), form, members)
    .filter(({ fields }) => fields === "required")
    .map(({ code }) => code);

test("hostile text stays data in TypeScript", () => {
  const received = [];
  const sdk = {
    Thing: function (_, args) {
      received.push(...Object.entries(args));
    },
  };
  const globals = { require: () => sdk, exports: {} };
  for (const code of codeOf("typescript")) {
    expect(code).toMatch(/^[ -~\n]*$/);
    runInNewContext(ts.transpile(code, { module: "commonjs", target: "es2022" }), { ...globals });
  }
  expect(received).toEqual(HOSTILE.map((text) => [text, text]));
});

testWith("python3")("hostile text stays data in Python", () => {
  const runner = `
import json, sys, types
received = []
sys.modules["pulumi_demo"] = types.SimpleNamespace(Thing=lambda _, **args: received.extend(args.values()))
for code in json.load(sys.stdin):
    exec(code, {})
print(json.dumps(received))`;
  const input = JSON.stringify(codeOf("python"));
  expect(JSON.parse(execFileSync("python3", ["-c", runner], { input }))).toEqual(HOSTILE);
});
