import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { binary } from "../support/cli";
import { tinySchema } from "../support/tinyProvider";
import { folderWith, succeed } from "./support";

const rule = { $ref: "#/types/demo:net:Rule" };
const schema = JSON.stringify({
  name: "demo",
  resources: {
    "demo:net:Wall": {
      inputProperties: { rules: { type: "array", items: rule } },
      requiredInputs: ["rules"],
      properties: { apiKey: { type: "string", secret: true, deprecationMessage: "Gone." } },
    },
  },
  types: {
    "demo:net:Rule": {
      type: "object",
      properties: { not: rule, hitCount: { type: "integer", description: "(Output) Hits." } },
    },
  },
});

async function rowsOf(...args) {
  const { stdout } = await succeed(
    ["fields", "s.json", ...args, "--format", "jsonl"],
    folderWith({ "s.json": schema }),
  );
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("jsonl has a row for each path and side, and enters no type twice", async () => {
  const row = {
    token: "demo:net:Wall",
    side: "input",
    required: false,
    outputOnly: false,
    deprecated: false,
    secret: false,
  };
  expect(await rowsOf("net.Wall", "demo:net:Wall")).toMatchObject([
    {
      ...row,
      path: "rules",
      type: "array<object>",
      required: true,
      python: "rules",
      pythonClass: "WallArgs",
    },
    {
      ...row,
      path: "rules.hitCount",
      type: "integer",
      outputOnly: true,
      python: "hit_count",
      pythonClass: "RuleArgs",
    },
    { ...row, path: "rules.not", type: "object", python: "not_", pythonClass: "RuleArgs" },
    {
      ...row,
      side: "output",
      path: "apiKey",
      type: "string",
      outputOnly: true,
      deprecated: true,
      secret: true,
      python: "api_key",
      pythonClass: null,
    },
  ]);
});

test("--depth 1 lists a member's own fields", async () => {
  expect((await rowsOf("--depth", "1")).map(({ path }) => path)).toEqual(["rules", "apiKey"]);
});

test("text names the markers", async () => {
  const { stdout } = await succeed(
    ["fields", "s.json", "net.Wall"],
    folderWith({ "s.json": schema }),
  );
  expect(
    stdout
      .trimEnd()
      .split("\n")
      .map((line) => line.trim().split(/ {2,}/)),
  ).toEqual([
    ["net.Wall (resource demo:net:Wall)"],
    ["Inputs"],
    ["rules", "array<object>", "required"],
    ["rules.hitCount", "integer", "output-only"],
    ["rules.not", "object"],
    ["Outputs"],
    ["apiKey", "string", "may be absent, output-only, deprecated, secret"],
  ]);
});

test.each(["text", "jsonl"])("no terminal escape of a schema reaches %s output", async (format) => {
  const project = folderWith({ "s.json": tinySchema("1.0.0", ["a\x1b[2J\x9b\u202eb"]) });
  const { stdout } = await succeed(["fields", "s.json", "--format", format], project);
  expect(stdout).toContain("a\\u001b[2J\\u009b\\u202eb");
});

test("a reader that leaves early is no error", async () => {
  const inputs = Array.from({ length: 5000 }, (_, at) => `input${at}`);
  const { cwd, env } = folderWith({ "s.json": tinySchema("1.0.0", inputs) });
  const child = spawn(process.execPath, [binary, "fields", "s.json"], { cwd, env });
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await Promise.all([text(child.stderr), once(child, "close")])).toEqual(["", [0, null]]);
});
