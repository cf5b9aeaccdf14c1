import { expect, test } from "vitest";
import {
  groupInDocs,
  mentionedPath,
  mentionedRange,
  mentionedValues,
  namedFormat,
} from "./readDocs";

test.each([
  ["What to do. Supported values include: `Keep`, `Drop` and `Move`.", ["Keep", "Drop", "Move"]],
  ['It can be either "fast" or "slow".', ["fast", "slow"]],
  ["One of `IPV4`, `IPV6`.", ["IPV4", "IPV6"]],
  ["Exactly one of `source` or `content` must be set.", []],
  ["It may be `startTime` or `endTime`.", []],
  ["Set it only if `mode` is either `A` or `B`.", []],
  ['When set to "KEEP" it stays. When set to "DROP" it goes.', ["KEEP", "DROP"]],
  ["It cannot be `A` or `B`.", []],
  ["When paused, the mode must be `OFF`.", []],
])("%s", (description, values) => {
  expect(mentionedValues(description)).toEqual(values);
});

test.each([
  ["The minimum value is 10GB.", { min: 10 }],
  ["Must be between 1,000 and 4,000.", { min: 1000, max: 4000 }],
  ["The valid range is [2, 8].", { min: 2, max: 8 }],
  ["The minimum number of nodes in 3 zones.", {}],
])("%s", (description, range) => {
  expect(mentionedRange(description)).toEqual(range);
});

test.each([
  ["In the format `rooms/*/boxes/*`.", "rooms/<room>/boxes/<box>"],
  ["Expected: policies/\\*/rules/{{rule_id}}.", "policies/<policy>/rules/<rule_id>"],
  ["A URI of the form store://[BUCKET]/<path>", "store://<BUCKET>/<path>"],
  ["Of the form `jobs/[a-z][-a-z0-9]*`.", undefined],
  ["It may read logs/* too.", undefined],
])("%s", (description, format) => {
  expect(mentionedPath(description)).toBe(format);
});

test("a format may be named in words", () => {
  expect(namedFormat("A duration in seconds,\nending with 's'.")).toBe("<seconds>s");
});

test("a list of values runs on over a line's end", () => {
  expect(mentionedValues("Supported values include `A`,\n`B`,`C`, and\n`D`.")).toEqual([
    "A",
    "B",
    "C",
    "D",
  ]);
});

test("constants are read without quotes only from a list of values", () => {
  expect(mentionedValues("Supported values include PG_15, PG_16 and MY_8.")).toEqual([
    "PG_15",
    "PG_16",
    "MY_8",
  ]);
  expect(mentionedValues("The address must be either IPV4 or IPV6.")).toEqual([]);
});

test.each([
  ["Either `policyId` or `forwardedValues` must be set.", ["policy_id", "forwarded_values"]],
  ["If configuring the `cache` either `a` or `b` must be set.", ["a", "b"]],
  ["If `mode` is on, either `a` or `b` must be set.", []],
])("a group is read from: %s", (text, names) => {
  expect(groupInDocs({ description: { text } }, "cache")).toEqual(names);
});
