import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { describe } from "vitest";

const root = fileURLToPath(new URL("../../../shared/corpus", import.meta.url));

const hasCorpus = existsSync(root);

export const corpusPath = (...parts) => join(root, ...parts);

/** Runs a suite where the corpus is there; elsewhere its body is not run and it shows as skipped. */
export function describeWithCorpus(name, body) {
  if (hasCorpus) return describe(name, body);
  console.warn(`Skipped, because ../shared/corpus is not there: ${name}`);
  return describe(name, (test) => test.skip("needs ../shared/corpus"));
}

export function corpusJson(path) {
  const bytes = readFileSync(corpusPath(path));
  return JSON.parse((path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString());
}

/** The rows of a TSV file, keyed by its header. */
export function corpusTable(path) {
  const [header, ...rows] = readFileSync(corpusPath(path), "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
}
