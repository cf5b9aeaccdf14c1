import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { SITE_INDEX_PATH } from "../../src/format/siteIndex";
import { binary } from "../support/cli";
import { packFiles, tinySdkFiles } from "../support/tinyProvider";
import { folderWith, refusal, serve, versionsIn } from "./support";

function withScript(code) {
  const files = tinySdkFiles("2.0.0");
  return packFiles({ ...files, "gadget.js": `${files["gadget.js"]}\n${code}` });
}

const DEEP = `x = "\\\\"; y = ${"[".repeat(100_000)}${"]".repeat(100_000)};`;

test.each([
  ["brackets", DEEP],
  ["blocks", "{;".repeat(200_000)],
  ["else if", `if (a) {}${" else if (a) {}".repeat(100_000)}`],
])("a script of deep %s is refused by name", async (_, code) => {
  const project = folderWith({ "deep.tgz": withScript(code) });
  expect(await refusal(["fields", "deep.tgz"], project)).toMatch(
    /^deep\.tgz: Its file gadget\.js .*nests too deeply/,
  );
});

test("serve goes on without a source that ends its worker", async () => {
  const project = folderWith({
    "deep.tgz": withScript(DEEP),
    "good.tgz": packFiles(tinySdkFiles("1.0.0")),
  });
  const server = await serve(["good.tgz", "deep.tgz"], project);
  expect(versionsIn(await (await fetch(server.url + SITE_INDEX_PATH)).json())).toEqual([
    "tiny 1.0.0",
  ]);
  expect(server.log()).toMatch(/Skipping deep\.tgz.*gadget\.js/);
});

test("a source that exhausts the heap is refused, with the way to raise it", async () => {
  const { cwd, env } = folderWith({ "dense.tgz": withScript(`x = [${"1,".repeat(2 ** 20)}];`) });
  const starved = { cwd, env: { ...env, NODE_OPTIONS: "--max-old-space-size=48" } };
  expect(await refusal(["fields", "dense.tgz"], starved)).toMatch(
    /^dense\.tgz.*needs more memory.*max-old-space-size/,
  );
});

test.runIf(process.platform === "linux")("the parser works in 4 GB of address space", async () => {
  const { cwd, env } = folderWith({ "tiny.tgz": packFiles(tinySdkFiles("1.0.0")) });
  const args = [
    "-c",
    'ulimit -v 4000000; exec "$@"',
    "sh",
    process.execPath,
    binary,
    "fields",
    "tiny.tgz",
  ];
  const { stdout } = await promisify(execFile)("sh", args, {
    cwd,
    env: { ...process.env, ...env },
  });
  expect(stdout).toContain("colour");
});
