import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { codeDigests } from "../src/acquire/cache/codeDigests";
import { tempFolder } from "./support/cli";

const root = join(import.meta.dirname, "..");

/** Which digests differ in a copy of the source with text added to some files. */
function changedBy(edits) {
  const cwd = tempFolder();
  for (const path of ["src", "scripts", "package.json", "tsconfig.json"]) {
    cpSync(join(root, path), join(cwd, path), { recursive: true });
  }
  symlinkSync(join(root, "node_modules"), join(cwd, "node_modules"), "junction");
  for (const [path, text] of Object.entries(edits)) appendFileSync(join(cwd, "src", path), text);
  const script =
    'import { digestJobs } from "./scripts/digestCode"; console.log(JSON.stringify(await digestJobs()));';
  writeFileSync(join(cwd, "print.ts"), script);
  const digests = JSON.parse(
    execFileSync(process.execPath, ["--import", "tsx", "print.ts"], { cwd }),
  );
  return Object.keys(digests).filter((name) => digests[name] !== codeDigests()[name]);
}

const CODE = "globalThis.edited = true;";

test.each([
  [{ "read/prose/cleanDescription.ts": CODE }, ["version"]],
  [{ "format/graph/pack.ts": CODE }, ["version", "site"]],
  [{ "compare/comparePackages.ts": CODE }, ["site"]],
  [{ "cli/main.ts": CODE, "read/npm/readSdk.ts": "// Only a comment.\n" }, []],
])("the edits %j change the digests %j", (edits, changed) => {
  expect(changedBy(edits)).toEqual(changed);
});
