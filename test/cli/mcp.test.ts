import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { connectMcp } from "../../scripts/connectMcp";
import { MAX_CHARACTERS } from "../../src/cli/mcp/answer";
import { tempFolder } from "../support/cli";
import { mockServer } from "../support/mockRegistry";
import { tinySchema, tinySdkFiles, writeFiles } from "../support/tinyProvider";
import { refusal } from "./support";

/** Every answer is held to the bound on its way. */
async function ask(client, name, args) {
  const {
    content,
    structuredContent: data,
    isError,
  } = await client.callTool({ name, arguments: args });
  const [{ text }] = content;
  expect(text.length).toBeLessThanOrEqual(MAX_CHARACTERS);
  expect(JSON.stringify(data ?? {}).length).toBeLessThanOrEqual(MAX_CHARACTERS);
  return { text, data, isError };
}

describe("in a Python project on gcp 8.41.1", () => {
  let client;
  beforeAll(async () => {
    const dir = writeFiles(mkdtempSync(join(tmpdir(), "fieldguide-test-")), {
      "Pulumi.yaml": "name: shop\nruntime: python",
      "requirements.txt": "pulumi-gcp==8.41.1\npulumi-random==4.21.1",
      "__main__.py": [
        "import pulumi_gcp as gcp",
        'gcp.storage.Bucket("b", location="EU",',
        '    retention_policy={"retention_period": 86400})',
      ].join("\n"),
    });
    client = await connectMcp(dir);
    return async () => {
      await client.close();
      rmSync(dir, { recursive: true });
    };
  });

  test("there are five tools, which only read", async () => {
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual(["search", "show", "snippet", "diff", "check"]);
    expect(tools.every(({ annotations }) => annotations.readOnlyHint)).toBe(true);
  });

  test("show answers for the pin and the language, with every input of a huge resource", async () => {
    const { text, data } = await ask(client, "show", { member: "container.Cluster" });
    expect(text).toContain("gcp 8.41.1");
    expect(text).toMatch(/`addons_config`[^]*`workload_identity_config`/);
    expect(text).toContain("Go deeper");
    expect(data).toMatchObject({ package: "gcp", version: "8.41.1", fieldsLeftOut: 0 });

    const field = await ask(client, "show", {
      member: "container.Cluster",
      path: "node_config.machine_type",
    });
    expect(field.data.field).toMatchObject({ path: "nodeConfig.machineType", type: "string" });
  });

  test("a member is looked for in each provider, and a wrong one gets the nearest", async () => {
    expect((await ask(client, "show", { member: "RandomPet" })).text).toContain("random 4.21.1");
    expect(await ask(client, "show", { member: "storage.Bukcet" })).toMatchObject({
      isError: true,
      text: expect.stringContaining("Did you mean storage.Bucket?"),
    });
  });

  test("another source is told apart from the pin", async () => {
    const { text } = await ask(client, "show", {
      member: "pubsub.Topic",
      source: "gcp@9.0.0",
      lang: "typescript",
    });
    expect(text).toMatch(/gcp 9\.0\.0[^]*`kmsKeyName`[^]*asks for `gcp 8\.41\.1`/);
  });

  test("search covers every provider", async () => {
    const { text, data } = await ask(client, "search", { query: "bucket versioning" });
    expect(text).toMatch(/gcp 8\.41\.1[^]*storage\.Bucket[^]*random 4\.21\.1/);
    expect(data.packages[0].results[0]).toMatchObject({
      member: "storage.Bucket",
      path: "versioning",
    });
  });

  test("each example can be had by its title", async () => {
    const member = "sql.DatabaseInstance";
    const { text, data } = await ask(client, "show", { member });
    const example = data.exampleTitles.find((title) => title.startsWith("Private IP"));
    for (const title of data.exampleTitles) expect(text).toContain(title);
    const one = await ask(client, "show", { member, example });
    expect(one.text).toContain("gcp.servicenetworking.Connection(");
    expect(one.data.examples).toMatchObject([{ title: example, language: "python" }]);
    expect(await ask(client, "show", { member, example: "None" })).toMatchObject({
      isError: true,
      text: expect.stringContaining(example),
    });
  });

  test("a snippet is whole, or refused", async () => {
    const { data } = await ask(client, "snippet", {
      member: "storage.Bucket",
      fields: ["versioning.enabled"],
    });
    expect(data).toMatchObject({ version: "8.41.1", language: "python" });
    expect(data.code).toContain('"enabled": True');
    const all = await ask(client, "snippet", { member: "container.Cluster", fields: ["all"] });
    expect(all).toMatchObject({ isError: true, text: expect.stringContaining("too many") });
  });

  test("diff starts from the pin, and says what it left out", async () => {
    const whole = await ask(client, "diff", { new: "gcp@9.0.0" });
    expect(whole.data).toMatchObject({ from: "8.41.1", to: "9.0.0" });
    expect(whole.data.changes[0].severity).toBe("breaking");
    expect(whole.data.changesLeftOut).toBeGreaterThan(0);
    expect(whole.text).toContain("`only`");
    const one = await ask(client, "diff", {
      old: "gcp@8.41.1",
      new: "9.0.0",
      only: ["storage.Bucket"],
    });
    expect(one.text).toContain("retention_policy.retention_period");
  });

  test("check names the line", async () => {
    const { text, data } = await ask(client, "check", { to: ["gcp@9.0.0", "random@4.21.1"] });
    expect(data.findings).toContainEqual(
      expect.objectContaining({
        file: "__main__.py",
        line: 3,
        path: "retentionPolicy.retentionPeriod",
      }),
    );
    expect(text).toContain("__main__.py:3");
    expect(text).not.toContain("86400");
  });
});

test("no source leads out of the folder, or to a URL", async () => {
  const server = await mockServer((_, response) => response.end(tinySchema()));
  const root = writeFiles(tempFolder(), {
    "outside.json": tinySchema(),
    "app/inside.json": tinySchema(),
  });
  const dir = join(root, "app");
  writeFiles(join(dir, "sdk"), tinySdkFiles("1.0.0"));
  symlinkSync(join(root, "outside.json"), join(dir, "link.json"));
  symlinkSync(join(root, "outside.json"), join(dir, "sdk/more.d.ts"));
  mkdirSync(join(root, "app-2"));
  const client = await connectMcp(dir);
  onTestFinished(() => client.close());

  expect(
    (await ask(client, "search", { query: "colour", source: "inside.json" })).isError,
  ).toBeFalsy();
  const sources = [
    "../outside.json",
    `${root}/outside.json#1.0.0`,
    "link.json",
    "../app-2",
    "./sdk",
    `http://${server.host}/s.json`,
  ];
  for (const source of sources) {
    for (const [tool, args] of [
      ["search", { query: "a", source }],
      ["diff", { old: "inside.json", new: source }],
    ])
      expect((await ask(client, tool, args)).text, source).toMatch(/within the project's folder/);
  }
  expect(server.requests).toEqual([]);
  expect((await ask(client, "show", { member: "Gadget" })).text).toMatch(
    /no Pulumi project.*Give a source/,
  );
});

test("a folder that is not there is refused at the start", async () => {
  expect(await refusal(["mcp", "nowhere"])).toBe("nowhere is not a folder.");
});
