import { expect, test } from "vitest";
import { excerpt } from "./excerpt";
import { toTerm } from "./parseQuery";

const marked = (markdown, query) =>
  excerpt(
    markdown,
    query.split(" ").map((text) => toTerm(text)),
  )
    .map(({ text, matched }) => (matched ? `«${text}»` : text))
    .join("");

test("marks the starts of words, without the Markdown and the filler", () => {
  expect(marked("The [`Cipher`](https://example.com)\nkeys of a monkey.", "the cipher key")).toBe(
    "The «Cipher» «keys» of a monkey.",
  );
});

test("of a long text it shows where the terms come together", () => {
  const filler = "lorem ipsum ".repeat(40);
  expect(marked(`A key. ${filler}The cipher key. ${filler}`, "cipher key")).toMatch(
    /^….{30,60}«cipher» «key».*…$/,
  );
});
