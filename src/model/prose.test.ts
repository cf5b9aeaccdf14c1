import { expect, test } from "vitest";
import { firstSentence } from "./prose";

test.each([
  ["The `name` of a\n[bucket](https://example.com). More.", "The name of a bucket."],
  ["A size, e.g. 10. More.", "A size, e.g. 10."],
  ["> **Warning:** Take care.\n\n\nA disk. More.", "A disk."],
  ["One of:\n* FAST: quick.\n* SLOW: not.", "One of:"],
  ["As pots/*/lids/**, *not* `a*b`. More.", "As pots/*/lids/**, not a*b."],
  ["", ""],
])("%j begins with %j", (markdown, sentence) => {
  expect(firstSentence(markdown)).toBe(sentence);
});

test("an endless sentence is cut", () => {
  expect(firstSentence("word ".repeat(500))).toMatch(/^.{239}…$/);
});
