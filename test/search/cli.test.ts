import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli, tempFolder } from "../support/cli";

const schema = {
  name: "zoo",
  version: "1.0.0",
  resources: {
    "zoo:birds:Aviary": {
      inputProperties: {
        netHeight: { type: "integer", description: "Keeps the parrots in." },
        "net\u001b[31mColor": { type: "string" },
      },
      requiredInputs: ["netHeight"],
      properties: { netArea: { type: "number" } },
    },
  },
};

function search(...args) {
  const cwd = tempFolder();
  const bridge = { "auto-aliasing": { resources: { park_cage: { current: "zoo:birds:Aviary" } } } };
  writeFileSync(join(cwd, "zoo.json"), JSON.stringify(schema));
  writeFileSync(join(cwd, "bridge.json"), JSON.stringify(bridge));
  return runCli(["search", "zoo.json", ...args], { cwd });
}
const resultsOf = async (...args) =>
  JSON.parse((await search(...args, "--format", "json")).stdout).results;

test("text groups fields under their member, with terminal escapes made visible", async () => {
  const { status, stdout } = await search("net");
  expect(status).toBe(0);
  expect(stdout.split("\n")).toEqual([
    "birds.Aviary  resource",
    "  netHeight  integer  required",
    "  net\\u001b[31mColor  string",
    "  netArea  number  output-only",
    "",
  ]);
});

test("JSON gives the token and path, which is empty for a member", async () => {
  expect(await resultsOf("aviary")).toMatchObject([{ token: "zoo:birds:Aviary", path: "" }]);
  expect(await resultsOf("net", "--required")).toMatchObject([
    { token: "zoo:birds:Aviary", path: "netHeight", side: "input", python: "net_height" },
  ]);
});

test("flags bring in descriptions and Terraform names", async () => {
  expect(await resultsOf("parrot", "--descriptions")).toMatchObject([{ path: "netHeight" }]);
  expect(await resultsOf("park_cage", "--bridge-metadata", "bridge.json")).toMatchObject([
    { member: "birds.Aviary", terraformName: "park_cage" },
  ]);
});

test("a limit, a correction and an empty answer are each explained", async () => {
  expect((await search("net", "--limit", "1")).stderr).toContain("Raise --limit");
  expect((await search("netHieght")).stderr).toContain("results for “netHeight”");
  expect(await search("?!")).toMatchObject({
    status: 0,
    stdout: "",
    stderr: expect.stringContaining("no letters"),
  });
});

test("an unknown module is refused, with the nearest", async () => {
  const { status, stderr } = await search("net", "--module", "bird");
  expect(status).toBe(2);
  expect(stderr).toContain("zoo 1.0.0 has no module bird. Did you mean birds?");
});
