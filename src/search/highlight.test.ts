import { expect, test } from "vitest";
import { highlight } from "./highlight";
import { toTerm } from "./parseQuery";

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
