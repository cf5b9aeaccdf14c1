import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/test";

const combobox = (page) => page.getByRole("combobox", { name: /^Search / });
const searchbox = (page) => page.getByRole("searchbox", { name: /^Search / });
const palette = (page) => page.getByRole("dialog", { name: "Search" });
const activeResult = (page) => palette(page).getByRole("gridcell", { selected: true });
const selectedField = (page) => page.getByRole("treeitem", { selected: true });
const result = (page, name) => page.getByRole("main").getByRole("link", { name });

async function openPalette(page, url = "#/gcp/10.1.0") {
  await page.goto(url);
  await page.getByRole("button", { name: "Search", exact: true }).click();
}

/** The paths of a version's two search files, as the site index names them. */
async function searchFiles(request, version) {
  const { packages } = await (await request.get("data/index.json")).json();
  const entry = packages
    .find(({ name }) => name === "gcp")
    .versions.find((each) => each.version === version);
  return [entry.search, entry.descriptionSearch].map((id) => `${id.slice(2)}.json`);
}

test("each key opens the palette, and Escape closes it", { tag: "@main" }, async ({ page }) => {
  await page.goto("#/sample/2.0.0");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  for (const key of ["/", "Control+k", "Meta+k"]) {
    await page.keyboard.press(key);
    await expect(combobox(page)).toBeFocused();
    await expect(combobox(page)).toHaveValue("");
    await page.keyboard.press("Escape");
    await expect(palette(page)).toBeHidden();
  }
});

test("a key right after Escape opens the palette again", async ({ page }) => {
  await openPalette(page, "#/sample/2.0.0");
  await expect(combobox(page)).toBeFocused();
  // The browser reports a dialog's closing late. Here the report never comes before the next key.
  await page.evaluate(() => addEventListener("close", (event) => event.stopPropagation(), true));
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+k");
  await expect(combobox(page)).toBeFocused();
});

test(
  "Enter, even before the index has loaded, opens the answer to the whole query",
  { tag: "@main" },
  async ({ page }) => {
    await openPalette(page);
    await page.keyboard.type("nodePools[0].nodeConfig.taints\n");
    await expect(page).toHaveURL(
      /resources\/container\.Cluster\?field=nodePools\.nodeConfig\.taints$/,
    );
    await expect(selectedField(page)).toContainText("taints");
    await expect(palette(page)).toBeHidden();
  },
);

test("the arrows move through the results, and round to the page of all", async ({ page }) => {
  await openPalette(page);
  await combobox(page).fill("node pool");
  await expect(activeResult(page)).toContainText("container.NodePool");
  const first = await activeResult(page).textContent();
  await page.keyboard.press("ArrowDown");
  await expect(activeResult(page)).not.toHaveText(first);
  await expect(combobox(page)).toHaveAttribute(
    "aria-activedescendant",
    await activeResult(page).getAttribute("id"),
  );
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/search\?q=node\+pool$/);
  await expect(searchbox(page)).toHaveValue("node pool");
});

test("every resource that takes a KMS key can be listed, copied and linked to", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openPalette(page);
  await combobox(page).fill("KMS key name");
  await page.keyboard.press("Shift+Enter");
  await page.getByRole("combobox", { name: "Kind" }).selectOption("resource");
  await page.getByRole("button", { name: "Settable" }).click();
  await expect(page).toHaveURL(/search\?q=KMS\+key\+name&kind=resource&settable=1$/);

  await page.reload();
  const exact = page.getByRole("region", { name: "Exact matches" });
  await expect(exact).toContainText(/fields in 62 resources/);
  await expect(exact.getByRole("listitem")).toHaveCount(62);

  await page.goto("#/gcp/10.1.0/search?q=kms+key&kind=resource&settable=1");
  await expect(page.getByText(/Based on .*synonyms.*descriptions.*kms\.CryptoKey/)).toBeVisible();
  await page.getByRole("button", { name: /^Copy list/ }).click();
  const copied = async () =>
    (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  await expect
    .poll(copied)
    .toEqual(
      expect.arrayContaining([
        "pubsub.Topic kmsKeyName",
        "sql.DatabaseInstance encryptionKeyName",
        "cloudrunv2.Service template.encryptionKey",
        "redis.Instance customerManagedKey",
      ]),
    );

  await page.getByRole("button", { name: "A–Z" }).click();
  await expect(page.getByRole("main").getByRole("listitem").first()).toContainText(/^a/);
});

test("a result is in the chosen language, marked, and opens its field on its own side", async ({
  page,
}) => {
  await page.goto("#/gcp/10.1.0/search?q=storage.Bucket.selfLink&lang=python");
  const link = result(page, "storage.Bucket self_link str output-only");
  await expect(link.locator("mark")).toHaveText("self_link");
  await link.click();
  await expect(page).toHaveURL(/storage\.Bucket\?field=selfLink&side=output$/);
  await expect(selectedField(page)).toContainText("self_link");
  await page.goBack();
  await expect(searchbox(page)).toHaveValue("storage.Bucket.selfLink");
});

test("a removed field says when it went, and links to the change", async ({ page }) => {
  await page.goto("#/gcp/10.1.0/search?q=allow_fewer_zones_deployment");
  await expect(
    result(page, /^redis\.Cluster allowFewerZonesDeployment Removed in 9\.0\.0/),
  ).toHaveAttribute(
    "href",
    "#/gcp/compare/8.41.1/9.0.0/resources/redis.Cluster?field=allowFewerZonesDeployment",
  );
});

test("a field of a removed resource links to the resource's removal", async ({ page }) => {
  await page.goto("#/gcp/10.1.0/search?q=install_gpu_driver");
  await expect(
    result(page, /^notebooks\.Instance installGpuDriver Removed between/),
  ).toHaveAttribute("href", "#/gcp/compare/9.0.0/10.1.0/resources/notebooks.Instance");
});

for (const version of ["10.1.0", "9.0.0"]) {
  test(`the descriptions of ${version} load only where names answer poorly`, async ({
    page,
    request,
  }) => {
    const [, descriptions] = await searchFiles(request, version);
    const requested = [];
    page.on("request", (each) => requested.push(each.url()));
    await page.goto(`#/gcp/${version}/search?q=bucket+versioning`);
    await expect(result(page, /^storage\.Bucket versioning\b/).first()).toBeVisible();
    expect(requested.join()).not.toContain(descriptions);

    await searchbox(page).fill("cloud run memory limit");
    await expect(
      result(page, /^cloudrunv2\.Service template\.containers\.resources\.limits/),
    ).toContainText(/memory/i);
    await expect.poll(() => requested.join()).toContain(descriptions);
  });
}

test("the index loads when the page is idle, after a linked field shows", async ({
  page,
  request,
}) => {
  const [names] = await searchFiles(request, "10.1.0");
  const shownByThen = page
    .waitForRequest(`**/${names}`)
    .then(() => selectedField(page).isVisible());
  await page.goto("#/gcp/10.1.0/resources/storage.Bucket?field=retentionPolicy.retentionPeriod");
  expect(await shownByThen).toBe(true);
});

test("an earlier answer does not stand in for a slow one", async ({ page, request }) => {
  const [, descriptions] = await searchFiles(request, "10.1.0");
  await page.route(`**/${descriptions}`, () => undefined);
  await page.goto("#/gcp/10.1.0/search?q=force_destroy");
  await expect(result(page, /^storage\.Bucket forceDestroy/)).toBeVisible();
  await page.getByRole("checkbox", { name: "Also search descriptions" }).click();
  await expect(page.getByText("Searching descriptions…")).toBeVisible();
  await expect(result(page, /forceDestroy/)).toHaveCount(0);
});

test("a missing index is explained, and can be tried again", async ({
  page,
  request,
  allowErrors,
}) => {
  allowErrors(/404/);
  const [names] = await searchFiles(request, "10.1.0");
  await page.route(`**/${names}`, (route) => route.fulfill({ status: 404 }));
  await page.goto("#/gcp/10.1.0/search?q=force_destroy");
  await expect(page.getByText(/Search did not load\. The site has no/)).toBeVisible();
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(result(page, /^storage\.Bucket forceDestroy/)).toBeVisible();
});

test("odd queries each get a word of explanation", async ({ page }) => {
  await page.goto("#/gcp/10.1.0/search");
  await expect(searchbox(page)).toBeFocused();
  for (const [query, said] of [
    ["?!", "punctuation alone matches nothing"],
    ["deletionProtction", "These are the results for “deletionProtection”"],
    ["<img zzqq=x onzzqq=qqzz(1)>", /Nothing matches|names no resource/],
    ["bucket ".repeat(500), "The query is too long"],
    ["e", "These are the best 500 results"],
  ]) {
    await searchbox(page).fill(query);
    await expect(page.getByText(said)).toBeVisible();
  }
  await page.getByRole("button", { name: "Show more" }).click();
  await expect(page.getByText("These are the best 1,000 results")).toBeVisible();
});

test("Copy list has every result, however many are shown", async ({ page }) => {
  await page.goto("#/gcp/10.1.0/search?q=labels");
  await expect(page.getByText("These are the best 500 results")).toBeVisible();
  await page.getByRole("button", { name: /^Copy list/ }).click();
  const lines = async () => (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  await expect.poll(async () => (await lines()).length).toBeGreaterThan(1000);
  expect((await lines()).at(-1)).not.toContain("incomplete");
});

test("a pasted preview says what forces a replacement, and its values go nowhere", async ({
  page,
}) => {
  await page.goto("#/gcp/10.1.0/search");
  await searchbox(page).focus();
  const preview = readFileSync(new URL("../test/search/pastes/diff.txt", import.meta.url), "utf8");
  await page.evaluate((text) => navigator.clipboard.writeText(text), preview);
  await page.keyboard.press("Control+V");
  await expect(page.getByText("Forced by location.")).toBeVisible();
  await expect(page).toHaveURL(/rootPassword/);
  const kept = await page.evaluate(() =>
    JSON.stringify([location.href, document.title, history.state, localStorage, sessionStorage]),
  );
  expect(kept).not.toMatch(/hunter2|assets/);
  await page.reload();
  await expect(page.getByText("Forced by location.")).toBeVisible();
});

async function pasteIntoPalette(page, text) {
  await openPalette(page);
  await expect(combobox(page)).toBeFocused();
  await page.evaluate((each) => navigator.clipboard.writeText(each), text);
  await page.keyboard.press("Control+V");
}

test("a paste keeps its names through Shift+Enter and Back, and Copy list has its causes", async ({
  page,
}) => {
  await pasteIntoPalette(
    page,
    "+- gcp:storage:Bucket assets replace [diff: ~location]\n+- aws:s3:Bucket logs replace [diff: ~bucket]",
  );
  await page.keyboard.press("Shift+Enter");
  const summary = page.getByRole("region", { name: "Summary" });
  await expect(summary.getByRole("heading")).toHaveText("2 resources replaced");
  await summary.getByRole("link", { name: /^assets/ }).click();
  await expect(selectedField(page)).toContainText("location");
  await page.goBack();
  await expect(summary).toContainText("logs aws:s3:Bucket");
  expect(await new AxeBuilder({ page }).analyze()).toMatchObject({ violations: [] });
  await page.getByRole("button", { name: /^Copy list/ }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain("replace  storage.Bucket  assets\n  Forced by location.");
  await page.reload();
  await expect(summary.getByRole("heading")).toHaveText("2 resources replaced");
});

test("Enter opens the field of a pasted error, whose whole group is named", async ({ page }) => {
  await pasteIntoPalette(
    page,
    `error: gcp:storage/bucket:Bucket resource 'site' has a problem: AtLeastOne. Examine values at 'site.website.notFoundPage'.`,
  );
  await expect(activeResult(page)).toContainText("website.mainPageSuffix must be set");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/storage\.Bucket\?field=website\.notFoundPage$/);
});

test("a login that looks like a token reaches neither the URL nor the title", async ({ page }) => {
  await pasteIntoPalette(page, "export DB=admin:pw:Secret9");
  await page.keyboard.press("Shift+Enter");
  await expect(searchbox(page)).toHaveValue("export DB=admin:pw:Secret9");
  expect(page.url() + (await page.title())).not.toContain("Secret9");
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 375],
]) {
  test(`axe finds nothing, and nothing overflows, in ${colorScheme} at ${width} px`, async ({
    page,
  }) => {
    const violations = async () => (await new AxeBuilder({ page }).analyze()).violations;
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    await page.goto("#/gcp/10.1.0/search?q=enable_secure_bot");
    await expect(result(page, /^compute\.Instance shielded/)).toBeVisible();
    expect(await violations()).toEqual([]);
    const overflowing = await page
      .getByRole("main")
      .getByRole("link")
      .evaluateAll((links) =>
        links.filter(
          (link) =>
            link.scrollWidth > link.clientWidth + 1 ||
            link.getBoundingClientRect().right > innerWidth,
        ),
      );
    expect(overflowing).toEqual([]);

    await page.getByRole("button", { name: "Search", exact: true }).click();
    await expect(activeResult(page)).toHaveText("Open the search page");
    expect(await violations()).toEqual([]);
    await combobox(page).fill("cluster node_config disk");
    await expect(activeResult(page)).toContainText("container.Cluster");
    expect(await violations()).toEqual([]);
  });
}
