import { readFileSync, writeFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { hostSite } from "../scripts/hostSite";
import { runCli } from "../test/support/cli";
import { stackExport, urnOf } from "../test/support/stackExport";
import { buildSite } from "./support/buildSite";
import { expect, test } from "./support/test";

const UPGRADE = "#/gcp/compare/8.41.1/9.0.0";
const BUCKET = `${UPGRADE}/resources/storage.Bucket?field=retentionPolicy.retentionPeriod`;

const section = (page, name) => page.getByRole("region", { name, exact: true });
const selected = (page) => page.getByRole("treeitem", { selected: true });

test.describe("the overview", () => {
  test(
    "puts breaking first, folds docs, and links each change to its place",
    { tag: "@main" },
    async ({ page }) => {
      await page.goto(UPGRADE);
      await expect(page.getByRole("region").first()).toHaveAccessibleName("Breaking");
      await expect(section(page, "Breaking")).toContainText("tpu.getTensorflowVersions");
      await expect(section(page, "Docs").getByRole("link")).toHaveCount(0);
      await expect(page.getByText("does not show changes of behaviour")).toBeVisible();
      await expect(page.getByText("within one major version")).toBeHidden();

      await page.getByRole("link", { name: /^retentionPolicy\.\s?retentionPeriod/ }).click();
      await expect(page).toHaveURL(new RegExp(`${BUCKET.replace("?", "\\?")}$`));
      await expect(selected(page)).toContainText("Type changed from number to string");
    },
  );

  test("keeps its filters in the URL", { tag: "@main" }, async ({ page }) => {
    await page.goto(UPGRADE);
    await page.getByRole("button", { name: /^\d+ breaking/ }).click();
    await page.getByRole("button", { name: /^bigtable/ }).click();
    await page.getByRole("searchbox", { name: "Filter changes" }).fill("table_iam_member");
    await expect(page).toHaveURL(/severity=breaking&module=bigtable&q=table_iam_member$/);
    await page.reload();
    await expect(page.getByRole("region")).toHaveCount(1);
    await expect(section(page, "Breaking").getByRole("link")).toHaveText([
      /bigtable\.TableIamMember/,
      /^instance\b/,
      "Read the guide's note",
    ]);
    await expect(section(page, "Breaking")).toContainText("Likely renamed to instanceName");
  });

  test("works backwards, and says when nothing changed", { tag: "@main" }, async ({ page }) => {
    await page.goto(UPGRADE);
    await page.getByRole("link", { name: "Swap the versions" }).click();
    await expect(section(page, "Safe")).toContainText(/notebooks\.Location\s+Resource added/);
    await page.getByRole("combobox", { name: "New version" }).selectOption("9.0.0");
    await expect(page.getByRole("heading", { name: "No schema change" })).toBeVisible();
  });

  test("folds a change that many members share", async ({ page }) => {
    await page.goto("#/gcp/compare/9.0.0/latest?severity=safe");
    await page.getByRole("button", { name: /^deletionPolicy on \d{3} resources/ }).click();
    await expect(
      page.getByRole("link", { name: "accesscontextmanager.AccessLevel", exact: true }),
    ).toBeVisible();
  });

  test("lists outputs that may be absent apart, and does not call them a break within a major", async ({
    page,
  }) => {
    await page.goto("#/gcp/compare/7.29.0/7.30.2");
    await expect(section(page, "Only if you read this output")).toContainText(
      "datafusion.Instance",
    );
    await expect(page.getByText("within one major version")).toBeHidden();
  });

  async function exported(page, name) {
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: `Export ${name}` }).click();
    return readFileSync(await (await download).path(), "utf8");
  }

  test("exports the same JSON as the CLI", async ({ page }) => {
    await page.goto(UPGRADE);
    const { stdout } = await runCli(["diff", "gcp@8.41.1", "gcp@9.0.0", "--format", "json"]);
    expect(await exported(page, "JSON")).toBe(stdout);
  });

  test("never cuts a downloaded report", async ({ page }) => {
    await page.goto("#/gcp/compare/7.30.2/10.1.0");
    const report = await exported(page, "Markdown");
    expect(report.length).toBeGreaterThan(65_536);
    expect(report).not.toContain("left out");
  });

  test("links to the releases, and to the guide of each major that it crosses", async ({
    page,
  }) => {
    await page.goto("#/gcp/compare/8.41.1/10.1.0");
    const links = page
      .getByRole("navigation", { name: "Release notes and guides" })
      .getByRole("link");
    await expect(links).toHaveText(["Releases", /Version 9/, /Version 10/]);
    await expect(links.nth(1)).toHaveAttribute("href", /gcp\/how-to-guides\/9-0-migration\/$/);
  });

  test("is as it was left after Back", async ({ page }) => {
    await page.goto("#/gcp/compare/7.30.2/10.1.0?severity=safe");
    await page.getByRole("button", { name: /more members$/ }).click();
    const far = section(page, "Safe").getByRole("listitem").nth(90).getByRole("link").first();
    await far.click();
    await expect(page.getByRole("link", { name: "All changes in gcp" })).toBeVisible();
    await page.goBack();
    await expect(far).toBeInViewport();
  });

  test("keeps its filters through a member, the next one and back", async ({ page }) => {
    const filtered = `${UPGRADE}?severity=breaking&module=bigtable&side=input`;
    await page.goto(filtered);
    await page.getByRole("link", { name: "bigtable.TableIamMember", exact: true }).click();
    await expect(page.getByText(/^Member 2 of \d$/)).toBeVisible();
    await page.getByRole("link", { name: "Next changed member" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("TableIamPolicy");
    await page.getByRole("button", { name: "Next change", exact: true }).click();
    await page.getByRole("link", { name: "All changes in gcp" }).click();
    await expect(page).toHaveURL((url) => url.hash === filtered);
  });

  test("copies a filtered report, which says that it is filtered", async ({ page }) => {
    await page.goto(`${UPGRADE}?module=tpu`);
    await page.getByRole("button", { name: "Copy as Markdown" }).click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toMatch(/match the filter `module=tpu`[^]*`tpu\.Node`/);
  });

  test("offers a way on from an unknown version, member or a failed file", async ({
    page,
    allowErrors,
  }) => {
    await page.goto("#/gcp/compare/1.2.3/9.0.0");
    allowErrors(/500|did not load|server answered/);
    await page.route("**/data/objects/**", (route) => route.fulfill({ status: 500 }));
    await page.getByRole("link", { name: "8.41.1" }).click();
    await expect(page.getByRole("alert")).toContainText("The server answered 500");
    await page.unrouteAll();
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(section(page, "Breaking")).toBeVisible();
    await page.goto(`${UPGRADE}/resources/storage.Bukkit`);
    await expect(page.getByRole("alert")).toContainText("Neither version has storage.Bukkit");
  });
});

test.describe("the member view", () => {
  const boxOf = (page, type) => selected(page).getByTitle(type, { exact: true }).boundingBox();

  test("sets old beside new, with a word diff, and unchanged runs folded", async ({ page }) => {
    await page.goto(BUCKET);
    const [old, next] = [await boxOf(page, "number"), await boxOf(page, "string")];
    expect(next.y).toBe(old.y);
    expect(next.x).toBeGreaterThan(640);
    await expect(selected(page).locator("del")).toHaveText("2,147,483,647");
    await expect(selected(page).locator("ins")).toHaveText("3,155,760,000");

    const autoclass = page.getByRole("treeitem", { name: /^autoclass/ });
    await expect(autoclass).toBeHidden();
    await page.getByRole("treeitem", { name: /unchanged fields autoclass/ }).click();
    await expect(autoclass).toBeFocused();
  });

  test("is one column on a phone", async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 700 });
    await page.goto(BUCKET);
    const [old, next] = [await boxOf(page, "number"), await boxOf(page, "string")];
    expect(next.x).toBe(old.x);
    expect(next.y).toBeGreaterThan(old.y);
  });

  test("keeps the steps, the member and the path in view on a phone", async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 600 });
    await page.goto("#/gcp/compare/7.30.2/10.1.0/resources/container.Cluster");
    await page.getByRole("button", { name: "Previous change", exact: true }).click();
    await expect(page.getByRole("heading", { level: 1 })).not.toBeInViewport();
    const path = new URLSearchParams(page.url().split("?")[1]).get("field");
    await expect(page.getByRole("button", { name: "Next change", exact: true })).toBeInViewport();
    for (const text of ["container.Cluster", path]) {
      await expect(page.locator("bdi").getByText(text, { exact: true })).toBeInViewport();
    }
  });

  test("tells an addition with its field, and shows docs without their Markdown", async ({
    page,
  }) => {
    await page.goto(
      "#/gcp/compare/7.30.2/10.1.0/resources/storage.Bucket?field=hierarchicalNamespace",
    );
    expect(
      (await selected(page).getByRole("link", { name: "safe Added" }).boundingBox()).x,
    ).toBeGreaterThan(640);
    await expect(page.getByRole("tree")).toContainText("docs changed");
    await expect(page.getByRole("tree")).not.toContainText(/`|\]\(http|\*\*/);
  });

  test("steps through the changes by key, with a link to each", async ({ page }) => {
    await page.goto(`${UPGRADE}/resources/storage.TransferJob?side=output&show=risky`);
    await expect(page.getByText("4 changed fields")).toBeVisible();
    for (const [key, path] of [
      ["n", "replicationSpec.gcsDataSink.path"],
      ["n", "replicationSpec.gcsDataSource.path"],
      ["p", "replicationSpec.gcsDataSink.path"],
      ["p", "transferSpec.gcsDataSource.path"],
    ]) {
      await page.keyboard.press(key);
      await expect(page).toHaveURL(new RegExp(`field=${path}`));
      await expect(selected(page)).toBeFocused();
    }
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowLeft");
    await expect(page.locator(":focus")).toContainText(/gcsDataSource.*breaking inside/);
  });

  test("finds a renamed field by its new name, and shows a removed member", async ({ page }) => {
    await page.goto(`${UPGRADE}/resources/bigtable.TableIamMember?field=instanceName&lang=python`);
    await expect(selected(page)).toContainText("Likely renamed to instance_name");
    await page.goto(`${UPGRADE}/resources/tpu.Node`);
    await expect(page.getByText("Resource removed")).toBeVisible();
    await expect(page.getByRole("treeitem", { name: /accelerator_type/ })).toBeVisible();
  });

  test("shows the ArgsDict classes arriving", async ({ page }) => {
    await page.goto("#/gcp/compare/7.29.0/7.30.2/resources/alloydb.Cluster?lang=python");
    await page.getByRole("link", { name: "Declarations" }).click();
    const arrival = page.locator("code", {
      hasText: "class ClusterInitialUserArgsDict(TypedDict)",
    });
    await expect(arrival).toHaveCount(1);
    expect((await arrival.boundingBox()).x).toBeGreaterThan(640);
  });
});

test.describe("my stack", () => {
  const BUCKET_TOKEN = "gcp:storage/bucket:Bucket";
  const STACK = stackExport([
    ["pulumi:providers:gcp", "default_8_41_1", { version: "8.41.1" }],
    [BUCKET_TOKEN, "audit", { location: "hunter2", retentionPolicy: { retentionPeriod: 60 } }],
    [BUCKET_TOKEN, "assets", { location: "hunter2" }],
  ]);
  const choose = (page, buffer) =>
    page
      .getByLabel(/pulumi stack export/)
      .setInputFiles({ name: "stack.json", mimeType: "application/json", buffer });

  test("shows what the stack sets on top, offers its version, and keeps its values", async ({
    page,
  }) => {
    const sent = [];
    page.on("request", (request) => sent.push(request.method(), request.url()));
    await page.goto("#/gcp/compare/7.30.2/9.0.0");
    await choose(page, Buffer.from(`\ufeff${STACK}`, "utf16le"));
    await page.getByRole("link", { name: "Compare from 8.41.1" }).click();
    await expect(page).toHaveURL(new RegExp(`${UPGRADE}$`));

    const direct = page.getByRole("region").first();
    await expect(direct).toHaveAccessibleName("Affects your stack directly");
    await expect(direct).toContainText(urnOf(BUCKET_TOKEN, "audit"));
    await expect(direct).not.toContainText("::assets");
    await expect(page.getByText("bigtable.TableIamMember")).toBeHidden();
    const kept = await page.evaluate(() =>
      JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state]),
    );
    expect([await page.content(), kept, ...sent].join()).not.toMatch(/hunter2|POST/);

    await page.getByRole("button", { name: "Forget" }).click();
    await expect(page.getByText("bigtable.TableIamMember")).toBeVisible();
  });

  async function drop(page, target, name, text) {
    const dataTransfer = await page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.text], file.name));
        return transfer;
      },
      { name, text },
    );
    await target.dispatchEvent("drop", { dataTransfer });
  }

  test("takes a file dropped anywhere, and marks its hits side by side", async ({ page }) => {
    await page.goto(UPGRADE);
    await drop(page, page.getByRole("heading", { level: 1 }), "dev.json", `warning: old\n${STACK}`);
    await expect(page.getByText("It uses gcp 8.41.1.")).toBeVisible();
    await page.getByRole("checkbox", { name: "Only direct hits" }).click();
    await expect(page.getByRole("region")).toHaveCount(1);
    await page.getByRole("link", { name: /^retentionPolicy\.\s?retentionPeriod/ }).click();
    await expect(selected(page)).toContainText("affects your stack");
  });

  test("hides a stack's results as soon as another is given", async ({ page }) => {
    await page.goto(UPGRADE);
    await drop(page, page.getByText("Drop or choose"), "dev.json", STACK);
    await expect(page.getByText(urnOf(BUCKET_TOKEN, "audit")).first()).toBeVisible();
    // The comparer is not told of the second stack, so the page stays waiting.
    await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
    await drop(page, page.getByRole("heading", { level: 1 }), "prod.txt", "gcp:tpu:Node");
    await expect(page.getByText("prod.txt")).toBeVisible();
    await expect(page.getByText("Finding what concerns the stack")).toBeVisible();
    await expect(page.getByText(urnOf(BUCKET_TOKEN, "audit")).first()).toBeHidden();
  });

  test("leaves a dropped schema to be opened", async ({ page }) => {
    await page.goto(UPGRADE);
    const schema = { name: "kiln", version: "1.0.0", resources: { "kiln:index:Oven": {} } };
    await drop(page, page.getByRole("heading", { level: 1 }), "kiln.json", JSON.stringify(schema));
    await expect(page.getByRole("dialog")).toContainText("kiln");
  });

  test("refuses a cut-off file without quoting it, then takes pasted tokens", async ({ page }) => {
    await page.goto(UPGRADE);
    await choose(page, Buffer.from(STACK.slice(0, STACK.indexOf("hunter2") + 7)));
    await expect(page.getByText("stack.json is not valid JSON. Is it cut off?")).toBeVisible();
    await page.getByRole("button", { name: "Paste tokens or URNs" }).click();
    await page.getByRole("textbox", { name: "Tokens or URNs" }).fill("gcp:tpu:Node");
    await page.getByRole("button", { name: "Show what affects these" }).click();
    await expect(page.getByRole("region").getByRole("listitem")).toHaveText([
      /tpu\.Node.*Resource removed/,
    ]);
  });
});

test.describe("history", () => {
  test("a field names the release in which it came", async ({ page }) => {
    await page.goto("#/gcp/10.1.0/resources/alloydb.Cluster?field=deletionProtection");
    const entry = page.getByRole("listitem").filter({ hasText: /^9\.0\.0.*Added/ });
    await entry.getByRole("link", { name: "9.0.0" }).click();
    await expect(selected(page)).toContainText(/deletionProtection/);
    await expect(page).toHaveURL(/compare\/8\.41\.1\/9\.0\.0/);
  });

  test("a missing member leads to the last version that has it", async ({ page }) => {
    await page.goto("#/gcp/10.1.0/resources/tpu.Node");
    await page.getByRole("link", { name: "see 8.41.1" }).click();
    await expect(
      page.getByRole("listitem").filter({ hasText: /^9\.0\.0.*removed/i }),
    ).toBeVisible();
  });

  test("the timeline has each comparison's counts in the reader's language", async ({ page }) => {
    await page.goto("#/gcp/10.1.0?lang=python");
    const link = page.getByRole("link", { name: "Changes in 10.1.0 since 9.0.0" });
    const breaking = await page
      .getByRole("row")
      .filter({ has: link })
      .getByRole("cell", { name: /^\d+$/ })
      .first()
      .innerText();
    await link.click();
    await expect(
      page.getByRole("button", { name: new RegExp(`^${breaking} breaking`) }),
    ).toBeVisible();
  });
});

test("hostile names and descriptions stay text", async ({ page }, testInfo) => {
  const markup = '<img src=x onerror="throw 1"> [a](javascript:void 0)';
  const schemas = ["1.0.0", "2.0.0"].map((version) => {
    const property = {
      type: "string",
      description: `\`${markup}\` ${version}`,
      default: markup + version,
    };
    const inputProperties = Object.fromEntries(
      ["__proto__", "../a&b=c#d"].map((name) => [name, property]),
    );
    const path = testInfo.outputPath(`${version}.json`);
    writeFileSync(
      path,
      JSON.stringify({
        name: "odd",
        version,
        resources: { "odd:index:Thing": { inputProperties } },
      }),
    );
    return path;
  });
  buildSite(schemas, testInfo.outputPath("site"));
  const site = await hostSite(testInfo.outputPath("site"));
  try {
    for (const name of ["__proto__", "/a&b=c#d"]) {
      await page.goto(`${site.url}#/odd/compare/1.0.0/2.0.0`);
      await section(page, "Risky").getByRole("link", { name }).click();
      await expect(selected(page)).toContainText(name);
      await expect(selected(page)).toContainText(markup);
      await expect(page.locator("main img, main a[href^=javascript]")).toHaveCount(0);
    }
  } finally {
    await site.close();
  }
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 1280],
  ["light", 375],
] as const) {
  test(`axe finds nothing, and nothing overflows: ${colorScheme}, ${width} px`, async ({
    page,
  }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const SAMPLE = "#/sample/compare/1.0.0/2.0.0";
    for (const [url, ready] of [
      [SAMPLE, "section li a"],
      [BUCKET, "[role=tree] del"],
      [`${UPGRADE}/resources/apigee.KeystoresAliasesKeyCertFile?unchanged=show`, "text=certsInfo"],
      [`${UPGRADE}/resources/storage.Bucket?tab=declarations`, "code span[style]"],
      ["#/gcp/compare", "table"],
    ]) {
      await page.goto(url);
      await page.locator(ready).filter({ visible: true }).first().waitFor();
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(
        violations.map(
          ({ id, nodes }) => `${url} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
        ),
      ).toEqual([]);
      const overflow = await page
        .locator("main > div")
        .evaluate((el) => el.scrollWidth - el.clientWidth);
      expect(overflow, url).toBe(0);
    }
  });
}
