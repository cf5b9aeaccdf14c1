import { expect, test } from "vitest";
import { absenceText } from "../../src/read/rules/lifetimeOf";
import { folderWith, refusal, succeed } from "../cli/support";

const BUCKET = { kind: "resource", token: "gcp:storage/bucket:Bucket" };

test.each([
  ["9.0.0", "lifecycleRules.condition.noAge", "was removed in 8.0.0"],
  ["10.1.0", "lifecycle_rule.0.condition.0.no_age", "was removed in 8.0.0"],
  ["7.38.0", "ipFilter", "arrives in 8.33.0"],
  ["7.38.0", "ipFilter.nonsense", undefined],
  ["9.0.0", "location", undefined],
])("gcp %s's bucket, of %s: %s", (version, path, text) => {
  expect(absenceText({ name: "gcp", version }, BUCKET, path)).toBe(text);
});

test("show dates what a version has, and what it lacks", async () => {
  const { stdout } = await succeed(
    "show gcp@9.0.0 storage.Bucket ipFilter --format json".split(" "),
  );
  expect(JSON.parse(stdout)).toMatchObject({ addedIn: "8.33.0", deprecatedIn: null });
  expect(await refusal(["show", "gcp@8.25.0", "storage.Bucket", "ipFilter"])).toContain(
    "It arrives in 8.33.0.",
  );
  expect(await refusal(["show", "gcp@9.0.0", "tpu.Node"])).toContain("It was removed in 9.0.0.");
});

test("check says when an unknown input arrives", async () => {
  const options = folderWith({
    "Pulumi.yaml": "name: app\nruntime: nodejs\n",
    "package.json": "{}",
    "index.ts": `import * as gcp from "@pulumi/gcp";
new gcp.storage.Bucket("b", { location: "EU", ipFilter: { mode: "Enabled" } });`,
  });
  const { stdout } = await succeed(
    ["check", ".", "--from", "gcp@8.25.0", "--to", "gcp@8.25.0"],
    options,
  );
  expect(stdout).toMatch(/ipFilter`? arrives in 8\.33\.0/);
});
