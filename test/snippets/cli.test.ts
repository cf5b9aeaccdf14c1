import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli, tempFolder } from "../support/cli";

const size = { type: "integer" };

function schemaFile(resources = {}) {
  const file = join(tempFolder(), "schema.json");
  const disk = {
    inputProperties: { sizeGb: size, backup: { $ref: "#/types/demo:vm:Backup" } },
    requiredInputs: ["sizeGb"],
    properties: { selfLink: { type: "string" } },
  };
  const schema = {
    name: "demo",
    types: { "demo:vm:Backup": { type: "object", properties: { keepDays: size } } },
    resources: { "demo:vm:Disk": disk, ...resources },
    functions: { "demo:vm:getDisk": { outputs: { properties: { sizeGb: size } } } },
  };
  writeFileSync(file, JSON.stringify(schema));
  return file;
}

const snippet = (...args) => runCli(["snippet", schemaFile(), ...args]);

test("prints one program, in TypeScript with required fields by default", async () => {
  expect(await snippet("demo:vm:Disk")).toMatchObject({
    status: 0,
    stdout: `import * as demo from "@pulumi/demo";

const disk = new demo.vm.Disk("disk", {
  sizeGb: 1,
});
`,
  });
});

test("sets and reads paths in the chosen form", async () => {
  const fields = ["--fields", "backup.keepDays=1, selfLink"];
  const { stdout } = await snippet("vm.Disk", "--lang", "python-classes", ...fields);
  expect(stdout).toContain("backup=demo.vm.BackupArgs(\n        keep_days=1,");
  expect(stdout).toContain('pulumi.export("self_link", disk.self_link)');
});

test("heads each of several programs with its member", async () => {
  const { stdout } = await snippet("vm.getDisk", "vm.Disk", "--lang", "python");
  expect(stdout.match(/^# .*/gm)).toEqual(["# --- vm.getDisk ---", "# --- vm.Disk ---"]);
});

test("writes a file for each member, inside the folder whatever its name", async () => {
  const parent = tempFolder();
  const out = join(parent, "new folder");
  const source = schemaFile({ "demo:vm:/../../Escape": {} });
  expect(await runCli(["snippet", source, "--fields", "all", "--out", out])).toMatchObject({
    status: 0,
    stdout: "",
  });
  expect(readdirSync(parent)).toEqual(["new folder"]);
  expect(readdirSync(out).sort()).toEqual([
    "Provider.ts",
    "vm.Disk.ts",
    expect.stringContaining("Escape"),
    "vm.getDisk.ts",
  ]);
  expect(readFileSync(join(out, "vm.Disk.ts"), "utf8")).toContain("keepDays: 1");
});

test.each([
  [["vm.Dsk"], "Did you mean vm.Disk?"],
  [["vm.Disk", "--fields", "backup.keep_day"], "Did you mean backup.keepDays?"],
  [["vm.Disk", "--fields", ","], "It must be required, typical, all, or paths"],
  [["vm.Disk", "--lang", "go"], "typescript, python, python-classes"],
  [["vm.Disk", "--out", import.meta.filename], "Cannot write to"],
])("%j is refused with its cause", async (args, cause) => {
  const { status, stdout, stderr } = await snippet(...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(cause);
});

test("writes YAML, with a value that has a comma in it", async () => {
  const source = schemaFile({ "demo:vm:Tag": { inputProperties: { text: { type: "string" } } } });
  const { stdout } = await runCli([
    "snippet",
    source,
    "vm.Tag",
    "--lang",
    "yaml",
    "--set",
    "text=a, b",
  ]);
  expect(stdout).toContain('  tag:\n    type: demo:vm:Tag\n    properties:\n      text: "a, b"\n');
});
