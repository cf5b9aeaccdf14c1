import { readdirSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { tempFolder } from "../../../test/support/cli";
import { cacheKey, readEntry, writeEntry } from "./entries";
import { cacheFolder, cacheRoot, SHELF_SIZES } from "./shelves";

test("a full shelf loses what was used longest ago, and nothing beside the shelves", () => {
  vi.stubEnv("FIELDGUIDE_CACHE", tempFolder());
  onTestFinished(() => void vi.unstubAllEnvs());
  const age = (path, seconds) => utimesSync(path, 0, Date.now() / 1000 - seconds);
  const shelf = cacheFolder("records");
  writeEntry("records", cacheKey("old but used"), [Buffer.from("a")]);
  age(join(shelf, readdirSync(shelf)[0]), 3000);
  for (const [name, seconds] of [
    ["older", 2000],
    ["newer", 1000],
  ]) {
    writeFileSync(join(shelf, name), "");
    truncateSync(join(shelf, name), SHELF_SIZES.records / 2);
    age(join(shelf, name), seconds);
  }
  writeFileSync(join(cacheRoot(), "mine"), "");
  for (const name of readdirSync(cacheRoot())) age(join(cacheRoot(), name), 9000);

  readEntry("records", cacheKey("old but used"));
  writeEntry("records", cacheKey("new"), [Buffer.from("b")]);

  expect(readdirSync(shelf)).toContain("newer");
  expect(readdirSync(shelf)).not.toContain("older");
  expect(readEntry("records", cacheKey("old but used"))).toEqual(Buffer.from("a"));
  expect(readdirSync(cacheRoot())).toContain("mine");
});
