import { execFileSync } from "node:child_process";
import { compileFunction, runInNewContext } from "node:vm";
import fc from "fast-check";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { snippetOf } from "../support/snippets";
import { arrayOf, demoPackage, field, mapOf, resource } from "../support/models";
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

describe("a given value stays text", () => {
  const pieces = [
    ...HOSTILE,
    ..."$${}\"'`\\\n\t #:-|>&*!%@[],=",
    "${",
    "true",
    "1e3",
    "~",
    "fn::",
    "---",
  ];
  const texts = fc
    .sample(
      fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "binary", maxLength: 3 })), {
        maxLength: 6,
      }),
      { seed: 23, numRuns: 400 },
    )
    .map((parts) => parts.join(""));
  const member = resource("Thing", [
    field("one"),
    field("list", arrayOf("string")),
    field("map", mapOf("string")),
  ]);
  const keyOf = (text) => `k${text.replaceAll("=", "")}`;
  const codeIn = (form) =>
    texts.map(
      (text) =>
        snippetOf(member, [], {
          form,
          fields: [`one=${text}`, `list=${text}`, `map=${keyOf(text)}=${text}`],
        }).code,
    );
  const expected = (all) =>
    all.map((text) => ({ one: text, list: [text], map: { [keyOf(text)]: text } }));

  test("in TypeScript", () => {
    const received = [];
    const demo = {
      Thing: function (_, args) {
        received.push(args);
      },
    };
    for (const code of codeIn("typescript"))
      compileFunction(code.replace(/^import .*/, ""), ["demo"])(demo);
    expect(received).toEqual(expected(texts));
  });

  testWith("python3")("in Python", () => {
    const runner = `
import json, sys, types
received = []
sys.modules["pulumi_demo"] = types.SimpleNamespace(Thing=lambda _, **args: received.append(list(args.values())))
for code in json.load(sys.stdin):
    exec(code, {})
print(json.dumps(received))`;
    const received = JSON.parse(
      execFileSync("python3", ["-c", runner], { input: JSON.stringify(codeIn("python")) }),
    );
    expect(received.map(([list, map, one]) => ({ one, list, map }))).toEqual(expected(texts));
  });

  test.each(["1.1", "1.2"])("in YAML %s, where Pulumi then looks for references", (version) => {
    const read = (value) => {
      if (typeof value === "string")
        return value.replace(/\$[${]/g, (mark) => (mark === "$$" ? "$" : "A REFERENCE"));
      if (Array.isArray(value)) return value.map(read);
      return Object.fromEntries(Object.entries(value).map((entry) => entry.map(read)));
    };
    const received = codeIn("yaml").map((code) =>
      read(parse(code, { version }).resources.thing.properties),
    );
    expect(received).toEqual(expected(texts.map((text) => text.toWellFormed())));
  });

  test("and a map's key is never one of YAML's functions", () => {
    const { code, notes } = snippetOf(member, [], {
      form: "yaml",
      fields: ["map=fn::readFile=/x"],
    });
    expect(parse(code)).toBeNull();
    expect(notes.join()).toContain("which YAML would call");
  });
});
