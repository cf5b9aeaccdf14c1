import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { tempFolder } from "../support/cli";
import { writeFiles } from "../support/tinyProvider";
import { refusal, succeed } from "./support";

const GCP = "gcp@9.0.0";
const show = async (...args) => (await succeed(["show", ...args])).stdout;
const showJson = async (...args) => JSON.parse(await show(...args, "--format", "json"));

describe("on real gcp", () => {
  test("a member has its docs, fields, examples in the chosen language, and import", async () => {
    const shown = await showJson(GCP, "google_storage_bucket", "--lang", "python");
    expect(shown).toMatchObject({
      package: "gcp",
      version: "9.0.0",
      token: "gcp:storage/bucket:Bucket",
      path: null,
      description: expect.stringContaining("Creates a new bucket"),
      goesDeeper: false,
    });
    expect(shown.fields).toContainEqual(
      expect.objectContaining({
        side: "input",
        path: "lifecycleRules.condition.age",
        type: "integer",
      }),
    );
    expect(new Set(shown.examples.map(({ language }) => language))).toEqual(new Set(["python"]));
    expect(shown.examples[0].code).toContain("force_destroy=True");
    expect(shown.import).toMatch(/^```sh\npulumi import gcp:storage\/bucket:Bucket /);
    expect(shown.import).toContain("import_=");
  });

  test("a field is found in every spelling, and output keeps the schema's", async () => {
    for (const path of ["lifecycle_rule.0.action", "lifecycle_rules[*].action"]) {
      const shown = await showJson(GCP, "storage.Bucket", path);
      expect([
        shown.path,
        shown.field.terraformPath,
        ...shown.fields.map((row) => row.path),
      ]).toEqual([
        "lifecycleRules.action",
        "lifecycle_rule.action",
        "lifecycleRules.action.storageClass",
        "lifecycleRules.action.type",
      ]);
    }
  });

  test("facts name their evidence", async () => {
    expect(await show(GCP, "storage.Bucket", "location")).toMatch(
      /On change +The resource is replaced\. \(from the provider's rules\)/,
    );
    expect(await show(GCP, "compute.Firewall", "allows", "--format", "markdown")).toContain(
      "- **Exactly one of**: `allows`, `denies` (from the provider's rules)",
    );
  });

  test("a wrong path gets the nearest, even from another block", async () => {
    expect(await refusal(["show", GCP, "storage.Bucket", "versioning.enabld"])).toMatch(
      /Did you mean versioning\.enabled\?/,
    );
    expect(await refusal(["show", GCP, "sql.DatabaseInstance", "ipv4_enabled"])).toMatch(
      /Did you mean settings\.ipConfiguration\.ipv4Enabled\?/,
    );
  });
});

test("a schema's text stays text, and a recursive type ends", async () => {
  const node = { $ref: "#/types/odd:index:Node" };
  const description = "Takes <id> or projects/*/topics/*. ![x](http://a.test/x) \u001b[2J `<kept>`";
  const folder = writeFiles(tempFolder(), {
    "odd.json": JSON.stringify({
      name: "odd",
      types: { "odd:index:Node": { type: "object", properties: { next: node } } },
      resources: { "odd:index:Pot": { description, inputProperties: { node } } },
    }),
  });
  const args = [join(folder, "odd.json"), "Pot"];
  const [text, markdown] = [await show(...args), await show(...args, "--format", "markdown")];
  expect(text).toContain("Takes <id> or projects/*/topics/*.");
  expect(markdown).toContain("Takes \\<id>");
  expect(markdown).toContain("`<kept>`");
  expect(markdown).not.toMatch(/(?<!\\)!\[/);
  expect(text + markdown).not.toContain("\u001b");
  expect((await showJson(...args)).fields.map(({ path }) => path)).toEqual(["node", "node.next"]);
  expect((await showJson(...args, "node.next.next")).path).toBe("node.next.next");
});
