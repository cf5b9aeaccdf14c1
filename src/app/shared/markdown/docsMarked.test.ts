import { expect, test } from "vitest";
import { withoutMarkup } from "../../../model/words/markup";
import { docsMarked } from "./docsMarked";

const html = (markdown) => docsMarked.parse(markdown).trim().replaceAll("&quot;", '"');

test.each([
  "As pots/*/lids/*.",
  "As kiln-1.*.*-glaze-*.*.*, or *.a.test and b.*",
  'Either "*" or "*.", or src/**/a/**',
  "Runs at 1 * * * *.",
  String.raw`Matches [0-9]+(\.[0-9]+)?, \\ and \d.`,
  "Matches [a-z]([-a-z0-9]*[a-z0-9])?",
  "Ordered by __name__, then _deleted-schema_, in ~1 or ~2 days.",
  "Goes on \\\nhere.",
])("%j is shown as written", (text) => {
  expect(html(text)).toBe(`<p>${text}</p>`);
  expect(withoutMarkup(text)).toBe(text);
});

test.each([
  ["Does *not\ndry*.", "Does <em>not\ndry</em>."],
  ["It _must_ (*all* of `a*`).", "It <em>must</em> (<em>all</em> of <code>a*</code>)."],
  [
    "**Note:**Keep **`lid` *on* it**",
    "<strong>Note:</strong>Keep <strong><code>lid</code> <em>on</em> it</strong>",
  ],
  ["** Keep it dry ** (*(really)*)", "<strong> Keep it dry </strong> (<em>(really)</em>)"],
  ["***Hot*** and __Note__", "<strong><em>Hot</em></strong> and <strong>Note</strong>"],
  [String.raw`a\_b, \* and \[0\]`, "a_b, * and [0]"],
  ["[Pots](https://x.test/a_b)", '<a href="https://x.test/a_b">Pots</a>'],
])("%j is still Markdown", (text, shown) => {
  expect(html(text)).toBe(`<p>${shown}</p>`);
  expect(withoutMarkup(text)).toBe(shown.replace(/<[^>]*>/g, ""));
});
