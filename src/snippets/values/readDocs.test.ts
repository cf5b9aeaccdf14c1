import { expect, test } from "vitest";
import { mentionedValues } from "./readDocs";

test.each([
  ["What to do. Supported values include: `Keep`, `Drop` and `Move`.", ["Keep", "Drop", "Move"]],
  ['It can be either "fast" or "slow".', ["fast", "slow"]],
  ["One of `IPV4`, `IPV6`.", ["IPV4", "IPV6"]],
  ["Exactly one of `source` or `content` must be set.", []],
  ["It may be `startTime` or `endTime`.", []],
  ["Set it only if `mode` is either `A` or `B`.", []],
  ["It cannot be `A` or `B`.", []],
  ["When paused, the mode must be `OFF`.", []],
])("%s", (description, values) => {
  expect(mentionedValues(description)).toEqual(values);
});
