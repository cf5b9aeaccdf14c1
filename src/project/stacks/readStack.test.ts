import { expect, test } from "vitest";
import { stackExport } from "../../../test/support/stackExport";
import { readStack } from "./readStack";

const EXPORT = stackExport([["demo:a:R", "one", { host: "db.Hunter2", note: 'a "}" b' }]]);

test.each([
  ["a warning", `warning: a new version is available {3 → 4}\n${EXPORT}`],
  ["a fence", `\`\`\`json\n${EXPORT}\n\`\`\`\nThat is my stack {dev}.`],
  ["a prompt on its line", `$ pulumi stack export ${EXPORT}`],
  ["a line of JSON logs", `{"level":"warn"}\n${EXPORT}\n{"level":"info"}`],
])("an export is read past %s", (_, text) => {
  expect(readStack(text, "stack")).toEqual(readStack(EXPORT, "stack"));
});

test.each([
  ["cut at its end", `warning\n${EXPORT.slice(0, -20)}`, /not valid JSON/],
  ["cut at its start", EXPORT.slice(EXPORT.indexOf('"urn"')), /not a stack export/],
  [
    "turned into YAML",
    "deployment:\n  resources:\n  - inputs:\n      host: db.Hunter2",
    /not a stack export/,
  ],
  ["given twice", EXPORT + EXPORT, /several exports/],
])("an export that is %s is refused, and not taken for a list", (_, text, cause) => {
  expect(() => readStack(text, "stack")).toThrow(cause);
  expect(() => readStack(text, "stack")).not.toThrow(/Hunter2/);
});

test("a URN ends where the rest of its line begins", () => {
  const urn = "urn:pulumi:dev::app::demo:a:R::front door";
  const lines = [`[urn=${urn}]`, `${urn}   hunter2`, `"${urn}",`, `│  URN: ${urn}`];
  const { resources } = readStack(lines.join("\n"), "stack");
  expect(resources).toEqual(lines.map(() => ({ type: "demo:a:R", urn })));
});

test("the name after a type is the resource's own, and a default provider is known by it", () => {
  const text = "pulumi:providers:demo   default_1_2_0\ndemo:a:R  front_door\ndemo:a:S, demo_kiln";
  expect(readStack(text, "stack").resources).toEqual([
    { type: "pulumi:providers:demo", isDefaultProvider: true },
    ...["demo:a:R", "demo:a:S", "demo_kiln"].map((type) => ({ type })),
  ]);
});
