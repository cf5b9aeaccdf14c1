import { expect, test } from "./support/test";

const SSL_MODE =
  "#/gcp/10.1.0/resources/sql.DatabaseInstance?field=settings.ipConfiguration.sslMode&lang=python";
const details = (page) => page.getByRole("region", { name: "Details" });
const tab = (page, name) =>
  page.getByRole("navigation", { name: "Parts of this page" }).getByRole("link", { name });
const selectedRow = (page) => page.getByRole("treeitem", { selected: true });

for (const [width, height] of [
  [1280, 800],
  [1920, 1080],
]) {
  test(`at ${width} px a field's description, facts and code are in view at once`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.goto(SSL_MODE);
    const column = details(page);
    await expect(column.getByText("Specify how SSL connection")).toBeInViewport({ ratio: 1 });
    await expect(column.getByText("which must not be empty")).toBeInViewport({ ratio: 1 });
    await expect(column.locator("pre").getByText('"ssl_mode"')).toBeInViewport();
    await expect(column.getByText(/^from the provider's rules/)).toHaveCount(1);
  });
}

test("a tab keeps the selection, what was opened and the scroll", async ({ page }) => {
  await page.goto(SSL_MODE);
  const tree = page.getByRole("tree");
  await expect(selectedRow(page)).toBeInViewport();
  await tree.evaluate((element) => element.scrollTo(0, 40));
  await tab(page, /^Docs/).click();
  await expect(details(page).getByRole("heading", { name: "ssl_mode" })).toBeVisible();
  await tab(page, /^Outputs/).click();
  await expect(selectedRow(page)).toContainText("ssl_mode");
  await tab(page, /^Inputs/).click();
  await expect(page.getByRole("tree", { name: "Inputs" })).toBeVisible();
  await expect(selectedRow(page)).toContainText("ssl_mode");
  await expect.poll(() => tree.evaluate(({ scrollTop }) => scrollTop)).toBe(40);
});

test("a major version in a link keeps the field", async ({ page }) => {
  await page.goto("#/gcp/9/resources/storage.Bucket?field=versioning.enabled");
  await expect(page).toHaveURL(/9\.0\.0.*field=versioning\.enabled/);
  await expect(selectedRow(page)).toContainText("enabled");
});

test("a block that matches the filter shows its fields", async ({ page }) => {
  await page.goto("#/gcp/10.1.0/resources/storage.Bucket?filter=softDeletePolicy");
  await expect(page.getByRole("treeitem", { name: /^retentionDurationSeconds/ })).toBeVisible();
});

test("members that share their docs each have a summary of their own", async ({ page }) => {
  await page.goto("#/gcp/10.1.0/modules/storage?filter=BucketIAM");
  const row = (name) =>
    page.getByRole("main").getByRole("listitem").filter({ hasText: name }).first();
  await expect(row("BucketIAMMember")).toContainText("Non-authoritative. Updates");
  await expect(row("BucketIAMBinding")).toContainText("Authoritative for a given role.");
});

test("on a phone the tree keeps most of the screen, even beneath a notice", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto("#/gcp/10.1.0/resources/storage.Bucket");
  expect((await page.getByRole("tree").boundingBox()).y).toBeLessThan(667 / 4);
  await expect(tab(page, "Declarations")).toBeInViewport({ ratio: 1 });
  await page.goto("#/gcp/10.1.0/resources/storage.Bucket?field=lifecycleRules.condition.noAge");
  await expect(page.getByRole("status").getByText(/removed in/)).toBeVisible();
  await expect(selectedRow(page)).toBeInViewport();
  await page.goto("#/gcp/compare/8.41.1/9.0.0");
  await expect(page.getByRole("link", { name: /tpuCustomEndpoint/ }).first()).toBeInViewport();
});

test("long badges take room from a row's type, and not from its name", async ({ page }) => {
  await page.goto("#/gcp/10.1.0/resources/compute.Instance?lang=python");
  const row = page.locator("[data-path=networkInterfaces]");
  await expect(row).toContainText("replaces if added or removed");
  const name = row.getByText("network_interfaces", { exact: true });
  expect(await name.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
  await expect(row.getByText(/^Sequence\[…/)).not.toBeInViewport();
  await expect(
    page.locator("[data-path=attachedDisks]").getByText(/^Sequence\[…/),
  ).toBeInViewport();
  await page.setViewportSize({ width: 375, height: 667 });
  const disk = page.locator("[data-path=bootDisk]").getByText("boot_disk", { exact: true });
  await expect.poll(() => disk.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
});

test("many inputs that replace are counted, and lead to the tree's filter", async ({ page }) => {
  await page.goto("#/gcp/10.1.0/resources/container.Cluster?tab=docs");
  await expect(details(page).getByRole("heading", { name: "History" })).toBeInViewport();
  await details(page)
    .getByRole("link", { name: /^\d+ inputs$/ })
    .click();
  await expect(page).toHaveURL(/container\.Cluster\?replaces=1$/);
  await expect(page.getByRole("treeitem", { name: /^clusterIpv4Cidr\b/ })).toBeVisible();
});

test("a setting of the provider gives its key, which no language respells", async ({ page }) => {
  await page.goto("#/gcp/10.1.0/resources/Provider?tab=config&field=access_token&lang=python");
  await expect(details(page)).toContainText("gcp:accessToken");
});
