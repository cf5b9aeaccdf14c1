import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { listFiles } from "../src/acquire/files/folders";
import { runCli, tempFolder } from "./support/cli";

async function gzippedIndexBytes(sources) {
  const out = tempFolder();
  expect(await runCli(["build", ...sources, "--out", out])).toMatchObject({ status: 0 });
  const paths = [...listFiles(out, "data/")];
  return paths.reduce((sum, path) => sum + gzipSync(readFileSync(join(out, path))).length, 0);
}

// A site of every version is mostly what each release adds to the one before it.
test("gcp's index, and what one more release adds to it, stay within their budgets", async () => {
  const one = await gzippedIndexBytes(["gcp@10.1.0"]);
  const two = await gzippedIndexBytes(["gcp@10.0.0", "gcp@10.1.0"]);
  expect(one).toBeLessThan(7_800_000);
  expect(two - one).toBeLessThan(1_100_000);
});
