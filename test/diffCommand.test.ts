import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { runCli, tempFolder } from "./support/cli";
import { stackExport, urnOf } from "./support/stackExport";

const text = { type: "string" };
const schema = (version, resources, name = "shop") =>
  JSON.stringify({
    name,
    version,
    resources: Object.fromEntries(
      Object.entries(resources).map(([id, inputProperties]) => [
        `${name}:store:${id}`,
        { inputProperties },
      ]),
    ),
  });

const STACK = stackExport([
  ["shop:store:Shelf", "café shelf", { height: "hunter2" }],
  ["shop:store:Shelf", "plain", {}],
]);

function diff(args, extraFiles = {}) {
  const cwd = tempFolder();
  const files = {
    "old.json": schema("1.0.0", { Shelf: { height: text }, Till: { drawer: text } }),
    "new.json": schema("2.0.0", {
      Shelf: {},
      Till: { drawer: { ...text, deprecationMessage: "Go cashless" } },
      Door: {},
    }),
    ...extraFiles,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return runCli(["diff", "old.json", "new.json", ...args], {
    cwd,
    env: { FIELDGUIDE_CACHE: join(cwd, "cache") },
  });
}

test("prints text, Markdown and JSON", async () => {
  const [plain, markdown, json] = await Promise.all([
    diff([]),
    diff(["--format", "markdown"]),
    diff(["--format", "json"]),
  ]);
  expect(plain).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("height (input): Removed"),
  });
  expect(markdown.stdout).toContain("| `store.Shelf` | `height` (input) | Removed |");
  expect(JSON.parse(json.stdout)).toMatchObject({
    package: "shop",
    from: "1.0.0",
    to: "2.0.0",
    changes: [
      { kind: "removed" },
      { kind: "deprecated" },
      { kind: "added", token: "shop:store:Door" },
    ],
  });
});

test.each([
  [["--fail-on", "breaking"], 1],
  [["--fail-on", "breaking", "--only", "store.Till"], 0],
  [["--fail-on", "risky", "--only", "store.Door,shop:store:Till"], 1],
  [["--fail-on", "risky", "--only", "pulumi_shop.store.Door"], 0],
])("%j exits %i", async (args, status) => {
  expect(await diff(args)).toMatchObject({
    status,
    stdout: expect.stringContaining("shop 1.0.0 → 2.0.0"),
  });
});

test("a stack names the resources that are hit and no value, however its file was saved", async () => {
  const run = (content) => diff(["--stack", "my stäck.json"], { "my stäck.json": content });
  const windows = `\ufeff${STACK.replaceAll("\n", "\r\n")}`;
  const [clean, ...others] = await Promise.all(
    [
      STACK,
      windows,
      Buffer.from(windows, "utf16le"),
      gzipSync(STACK),
      `warning: old CLI\n${STACK}`,
    ].map(run),
  );
  expect(clean.stdout).toContain(`Removed\n      ${urnOf("shop:store:Shelf", "café shelf")}\n`);
  expect(clean.stdout + clean.stderr).not.toMatch(/hunter2|::plain|Till/);
  for (const other of others) expect(other.stdout).toBe(clean.stdout);
});

test.each([
  [["--only", "store.Shelv"], {}, /Did you mean store\.Shelf\?/],
  [["--stack", "list.txt"], { "list.txt": "shop:store:Shelv" }, /Did you mean store\.Shelf\?/],
  [["--stack", "missing.json"], {}, /missing\.json/],
  [
    ["--stack", "cut.json"],
    { "cut.json": STACK.slice(0, STACK.indexOf("hunter2") + 7) },
    /cut\.json is not valid JSON/,
  ],
  [["--stack", "old.json"], {}, /not a stack export/],
  [
    [],
    { "new.json": schema("2.0.0", { Door: {} }, "farm") },
    /two different packages: shop and farm/,
  ],
  [["--direct"], {}, /--direct needs --stack/],
  [["--direct", "--stack", "list.txt"], { "list.txt": "store.Shelf" }, /--direct needs --stack/],
  [["--stack", "notes.txt"], { "notes.txt": "my key is\nshop:store:hunter2" }, /Line 2 of/],
  [["--fail-on", "safe"], {}, /breaking, risky/],
])("%j is refused with its cause", async (args, files, cause) => {
  const { status, stdout, stderr } = await diff(args, files);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/hunter2|\n\s+at /);
});

test("--direct fails only for what the stack sets", async () => {
  const files = { "stack.json": stackExport([["shop:store:Shelf", "plain", {}]]) };
  const args = ["--stack", "stack.json", "--fail-on", "breaking", "--format", "json"];
  const [all, direct, hit] = await Promise.all([
    diff(args, files),
    diff([...args, "--direct"], files),
    diff([...args, "--direct"], { "stack.json": STACK }),
  ]);
  expect([all.status, direct.status, hit.status]).toEqual([1, 0, 1]);
  expect(JSON.parse(direct.stdout)).toMatchObject({
    filter: { stack: true, direct: true },
    changes: [],
  });
});
