import { expect, test } from "vitest";
import { arrayOf, field, named } from "../../../test/support/models";
import { cleanDescription } from "./cleanDescription";
import { fitDocs } from "./fitDocs";

const described = (name, type, raw, more = {}) =>
  field(name, type, { ...cleanDescription(raw), ...more });

test.each([
  ["size", "number", "Defaults to 30.", { default: "30" }],
  ["size", "number", "(Beta) Defaults to 30s.", { beta: true }],
  ["draft", "boolean", 'Defaults to "off".', undefined],
  ["tags", arrayOf("string"), "Valid values: `A1`.", { possibleValues: ["A1"] }],
  ["lid", named("Lid"), "Valid values: `JSON`. Defaults to `JSON`.", undefined],
  ["draft", "boolean", "Whether it drafts. This is enabled by default.", { default: "true" }],
  ["draft", "boolean", "Whether it drafts.\nDisabled by default.", { default: "false" }],
  ["draft", "boolean", "By default, false. If true, it drafts.", { default: "false" }],
  ["disabled", "boolean", "The draft. It is enabled by default.", undefined],
  ["calm", "boolean", "Turns off the draft. It is enabled by default.", undefined],
  ["draft", "boolean", "It is enabled by default for big kilns.", undefined],
  ["draft", "string", "It is enabled by default.", undefined],
])("%s of type %j, described as %j, has the facts %j", (name, type, raw, facts) => {
  const input = described(name, type, raw);
  fitDocs([{ inputs: [input], outputs: [] }], []);
  expect(input.facts).toStrictEqual(facts);
});

test("output-only words stay wherever the field can still be set", () => {
  const age = (name, more) => described(name, "string", "[Output Only] Its age.", more);
  const member = { inputs: [age("top")], outputs: [age("top"), age("result")] };
  const type = { kind: "object", input: [age("needed", { required: true }), age("nested")] };
  fitDocs([member], [type]);
  const fields = [...member.inputs, ...member.outputs, ...type.input];
  expect(fields.map(({ name, description }) => `${name}: ${description.text}`)).toEqual([
    "top: [Output Only] Its age.",
    "top: [Output Only] Its age.",
    "result: Its age.",
    "needed: [Output Only] Its age.",
    "nested: Its age.",
  ]);
});
