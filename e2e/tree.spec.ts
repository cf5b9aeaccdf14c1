import { expect, test } from "./support/test";

const CLUSTER = "#/gcp/9.0.0/resources/container.Cluster";
const GREENHOUSE = "#/sample/2.0.0/resources/garden.Greenhouse";
const DEEP = "nodePools.nodeConfig.shieldedInstanceConfig.enableSecureBoot";

const row = (page, path) => page.locator(`[role=treeitem][data-path="${path}"]`);
const selected = (page) => page.getByRole("treeitem", { selected: true });
const details = (page) => page.getByRole("region", { name: "Details" });
const paths = (page) =>
  page.getByRole("treeitem").evaluateAll((rows) => rows.map((r) => r.dataset.path));

async function copied(page, name) {
  await page.getByRole("button", { name }).click();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a cold link opens a field's ancestors, scrolls to it and selects it", async ({ page }) => {
  await page.goto(`${CLUSTER}?field=${DEEP}`);
  await expect(selected(page)).toHaveAttribute("data-path", DEEP);
  await expect(selected(page)).toHaveAttribute("aria-level", "4");
  await expect(selected(page)).toBeInViewport({ ratio: 1 });
  expect(await copied(page, "Copy link")).toBe(page.url());
  expect(await copied(page, "Copy token")).toBe("gcp:container/cluster:Cluster");
  expect(await copied(page, "Copy path")).toBe(
    "nodePools[*].nodeConfig.shieldedInstanceConfig.enableSecureBoot",
  );
});

test("back and forward retrace the selection", async ({ page }) => {
  await page.goto(GREENHOUSE);
  await row(page, "climate").click();
  await row(page, "climate.vents").click();
  await page.getByRole("link", { name: /^Outputs/ }).click();
  await row(page, "selfLink").click();
  await expect(page).toHaveURL(/field=selfLink/);
  await page.goBack();
  await page.goBack();
  await expect(selected(page)).toHaveAttribute("data-path", "climate.vents");
  await page.goForward();
  await page.goForward();
  await expect(selected(page)).toHaveAttribute("data-path", "selfLink");
});

test("the language is remembered, and keeps the field", async ({ page }) => {
  await page.goto(`${CLUSTER}?field=${DEEP}`);
  await page.getByRole("banner").getByRole("button", { name: "Python" }).click();
  await expect(selected(page)).toContainText(/enable_secure_boot.*bool/);
  await page.reload();
  await expect(details(page)).toContainText("ClusterNodePoolNodeConfigShieldedInstanceConfigArgs");
  await page.goto(`${CLUSTER}?field=${DEEP}&lang=typescript`);
  await expect(selected(page)).toContainText(/enableSecureBoot.*boolean/);
});

test("switching version keeps the field, or shows its nearest ancestor", async ({ page }) => {
  await page.goto(
    "#/gcp/8.41.1/resources/gkehub.FeatureMembership?field=configmanagement.binauthz.enabled",
  );
  await page.getByRole("combobox", { name: "Version" }).selectOption("7.30.2");
  await expect(page).toHaveURL(/7\.30\.2/);
  await expect(selected(page)).toHaveAttribute("data-path", "configmanagement.binauthz.enabled");
  await page.getByRole("link", { name: "Go to the latest, 10.1.0" }).click();
  await expect(
    page.getByText("configmanagement.binauthz.enabled does not exist in gcp 10.1.0"),
  ).toBeVisible();
  await expect(selected(page)).toHaveAttribute("data-path", "configmanagement");
});

test("output-only fields show their evidence", async ({ page }) => {
  const instance = "#/gcp/9.0.0/resources/memorystore.Instance?field=";
  for (const [path, evidence] of [
    ["crossInstanceReplicationConfig.updateTime", "the provider computes it"],
    [
      "crossInstanceReplicationConfig.memberships.primaryInstances.uid",
      "beneath crossInstanceReplicationConfig.memberships",
    ],
    ["createTime", "There is no input at this path"],
  ]) {
    await page.goto(instance + path);
    await expect(details(page)).toContainText(evidence);
    await expect(row(page, path)).toContainText("output-only");
  }
});

test("the markers are words in the row", async ({ page }) => {
  await page.goto(`${GREENHOUSE}?field=climate.heating.fuel`);
  await expect(selected(page)).toContainText("deprecated");
  await expect(details(page)).toContainText(/Deprecated\. \w+/);
  await expect(row(page, "doorCode")).toContainText("secret");
  await expect(row(page, "siteName")).toContainText(/required.*replaces/);
  await page.goto("#/gcp/9.0.0/resources/storage.Bucket?field=publicAccessPrevention");
  await expect(selected(page)).toContainText("default inherited");
});

test("filters narrow the tree and live in the URL", async ({ page }) => {
  await page.goto(CLUSTER);
  await page.getByRole("searchbox", { name: "Filter fields" }).fill("enable_secure");
  await expect(page).toHaveURL(/filter=enable_secure/);
  await page.reload();
  await expect(page.getByRole("treeitem", { name: /^enableSecureBoot/ })).toHaveCount(3);
  await page.goto(GREENHOUSE);
  await page.getByRole("button", { name: "Required", exact: true }).first().click();
  await expect.poll(() => paths(page)).toEqual(["floorArea", "siteName"]);
  await page.goto(`${GREENHOUSE}?field=climate.vents&settable=1`);
  await expect(row(page, "climate.shading")).toBeVisible();
  await expect(row(page, "climate.zoneId")).toHaveCount(0);
});

test("all of container.Cluster expands while few rows are in the page", async ({ page }) => {
  await page.goto(CLUSTER.replace("9.0.0", "10.1.0"));
  await page.getByRole("button", { name: "Expand all" }).click();
  const tree = page.getByRole("tree");
  await expect
    .poll(() => tree.evaluate((element) => element.scrollHeight / 28))
    .toBeGreaterThan(850);
  await tree.press("End");
  await expect(selected(page)).toBeInViewport();
  await expect(selected(page)).toHaveAttribute("data-path", "workloadIdentityConfig.workloadPool");
  expect(await page.getByRole("treeitem").count()).toBeLessThan(60);
  await tree.press("Escape");
  await page.getByRole("button", { name: "Collapse all" }).click();
  await expect(page.getByRole("treeitem", { level: 2 })).toHaveCount(0);
});

test("the tree works by keyboard", async ({ page }) => {
  await page.goto(GREENHOUSE);
  await expect(page.getByRole("tree")).toBeVisible();
  const press = async (keys, path) => {
    for (const key of keys) await page.keyboard.press(key);
    await expect(selected(page)).toHaveAttribute("data-path", path);
  };
  await press(["t", "ArrowDown", "ArrowDown", "ArrowDown"], "climate");
  await press(["ArrowRight", "ArrowRight"], "climate.heating");
  await page.keyboard.press("Space");
  await expect(page).toHaveURL(/pick=climate\.heating/);
  await press(["ArrowLeft", "ArrowLeft"], "climate");
  await expect(row(page, "climate")).toHaveAttribute("aria-expanded", "false");
  await page.keyboard.press("Escape");
  await expect(selected(page)).toHaveCount(0);
});

test("unions, enums, recursive types and external references each read clearly", async ({
  page,
}) => {
  const schedule = "#/sample/2.0.0/resources/waterworks.Schedule";
  await page.goto(`${schedule}?field=source.tankLitres`);
  await expect(details(page)).toContainText(/Only in\s*RainSourceArgs/);
  await page
    .getByRole("combobox", { name: "Option of source" })
    .selectOption("waterworks.MainsSource");
  await expect(row(page, "source.meterNumber")).toBeVisible();
  await expect(row(page, "source.filtered")).toHaveCount(0);

  await page.goto(`${schedule}?field=when.not.allOf.not.sensor`);
  await expect(selected(page)).toHaveAttribute("aria-level", "5");
  await expect(row(page, "when.not")).toContainText("recursive");

  await page.goto(`${GREENHOUSE}?field=glazing`);
  await expect(selected(page)).toContainText(/\d values/);
  await expect(details(page).getByRole("listitem").first()).toContainText("Glazing.");

  await page.goto("#/sample/2.0.0/resources/garden.Nursery?field=nameSuffix");
  await expect(details(page)).toContainText("of the random package");
});

test("methods, configuration and plain results have their own tabs", async ({ page }) => {
  await page.goto("#/sample/2.0.0/resources/garden.Nursery");
  await page.getByRole("link", { name: /^forecastHarvest\(\) result/ }).click();
  await page.getByRole("treeitem").first().click();
  await page.reload();
  await expect(details(page)).toContainText("The method forecastHarvest");
  await page.goto("#/gcp/10.1.0/resources/Provider?tab=config&field=project");
  await expect(details(page)).toContainText("GOOGLE_PROJECT");
  await page.goto("#/gcp/10.1.0/functions/nameFromId?side=output");
  await expect(page.getByRole("main")).toContainText("It returns string");
});

test("a link under a former name follows the alias, and keeps its field", async ({ page }) => {
  await page.goto("#/sample/2.0.0/resources/garden.Plot?field=crop");
  await expect(page).toHaveURL(/resources\/garden\.Bed\?field=crop$/);
  await expect(selected(page)).toHaveAttribute("data-path", "crop");
});

test("names in prose follow the language where the source has them", async ({ page }) => {
  const docs = async (lang) => {
    await page.goto(`${GREENHOUSE}?tab=docs&lang=${lang}`);
    return page.locator(".markdown").first().locator("code");
  };
  await expect(
    (await docs("typescript")).filter({ hasText: /^[a-z]+[A-Z]\w+$/ }).first(),
  ).toBeVisible();
  await expect((await docs("python")).filter({ hasText: /^[a-z]+_\w+$/ }).first()).toBeVisible();
});
