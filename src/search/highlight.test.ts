import { expect, test } from "vitest";
import { excerpt, highlight } from "./highlight";
import { toTerm } from "./query/parseQuery";

test.each([
  ["bootDiskKmsKey", "kms_key", "bootDisk[KmsKey]"],
  ["boot_disk_kms_key", "kmsKey", "boot_disk_[kms_key]"],
  ["psc_connection_id", "psc conn", "[psc_conn]ection_id"],
  ["node_pools", "nodePool", "[node_pools]"],
  ["monkeyKey", "key", "monkey[Key]"],
  ["$ref", "ref", "$[ref]"],
  ["region", "zone", "region"],
])("%s for %s", (name, query, expected) => {
  const pieces = highlight(
    name,
    query.split(" ").map((text) => toTerm(text)),
  );
  expect(pieces.map(({ text, matched }) => (matched ? `[${text}]` : text)).join("")).toBe(expected);
});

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
