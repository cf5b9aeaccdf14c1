import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli, tempFolder } from "../support/cli";
import { writeFiles } from "../support/tinyProvider";

const program = (period) =>
  [
    "import pulumi_gcp as gcp",
    "SHARED = 60",
    `gcp.storage.Bucket("é", location="EU", retention_policy={"retention_period": ${period}})  # kept`,
    'gcp.storage.Bucket("b", location="EU", retention_policy={"retention_period": SHARED})',
    "",
  ].join("\r\n");

const project = (code, more = {}) =>
  writeFiles(tempFolder(), {
    "Pulumi.yaml": "name: shop\nruntime: python",
    "requirements.txt": "pulumi-gcp==8.41.1",
    "__main__.py": code,
    ...more,
  });

const check = (dir, ...flags) => runCli(["check", dir, "--to", "gcp@9.0.0", ...flags]);
const findingsOf = async (...args) =>
  JSON.parse((await check(...args, "--format", "json")).stdout).findings;

test("--fix edits what is fixable in the file's own encoding and mode, and reports the rest", async () => {
  const saved = (period) => Buffer.from(`\ufeff${program(period)}`, "utf16le");
  const dir = project(saved("60"));
  const file = join(dir, "__main__.py");
  chmodSync(file, 0o775);
  expect(await findingsOf(dir)).toMatchObject([
    { line: 3, severity: "risky", fixable: true },
    { line: 4, severity: "risky", fixable: false },
  ]);
  expect(await findingsOf(dir, "--fix")).toMatchObject([{ line: 4 }]);
  expect(readFileSync(file)).toEqual(saved('"60"'));
  expect(statSync(file).mode & 0o777).toBe(0o775);
});

test("--patch changes nothing, and git applies what it prints", async () => {
  const dir = project(`\ufeff${program("60")}`);
  const { stdout } = await check(dir, "--patch");
  expect(readFileSync(join(dir, "__main__.py"), "utf8")).toBe(`\ufeff${program("60")}`);
  writeFileSync(join(dir, "fix.patch"), stdout);
  execFileSync("git", ["apply", "fix.patch"], { cwd: dir, stdio: "pipe" });
  expect(readFileSync(join(dir, "__main__.py"), "utf8")).toBe(`\ufeff${program('"60"')}`);
  expect((await check(dir, "--patch")).stdout).toBe("");
});

test("a type checker makes a number for a string breaking, and bytes that are no UTF-8 are never rewritten", async () => {
  const dir = project(Buffer.from(program("60"), "latin1"), { "mypy.ini": "[mypy]" });
  expect(await findingsOf(dir)).toMatchObject([
    { severity: "breaking", fixable: false },
    { severity: "breaking", fixable: false },
  ]);
});

test("--fix puts no quotes into an f-string that has the same", async () => {
  const call = "gcp.storage.Bucket('b', location='EU', retention_policy=dict(retention_period=7))";
  const dir = project(`import pulumi_gcp as gcp\nprint(f"{${call}.name}")`);
  expect(await findingsOf(dir)).toMatchObject([{ line: 2, fixable: false }]);
});
