import { expect, test } from "./support/test";

test("a newcomer goes from the home page through a module to a resource and a type", async ({
  page,
}) => {
  await page.goto("#/");
  await expect(page).toHaveTitle("Fieldguide");
  await page.getByRole("link", { name: "gcp", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("gcp 10.1.0");
  const main = page.getByRole("main");
  await main.getByRole("link", { name: /^storage \d+/ }).click();
  await expect(page).toHaveURL(/#\/gcp\/10\.1\.0\/modules\/storage$/);
  await expect(
    main.getByText("Creates a new bucket in Google cloud storage service"),
  ).toBeVisible();
  await main.getByRole("link", { name: "Bucket", exact: true }).click();
  await expect(page).toHaveTitle("storage.Bucket · gcp 10.1.0 · Fieldguide");
  await expect(page.getByRole("treeitem").first()).toContainText(/location.*string.*required/);

  await page.getByRole("treeitem", { name: /^cors / }).click();
  await main.getByRole("link", { name: "BucketCor", exact: true }).click();
  await expect(page).toHaveURL(/types\/storage\.BucketCor$/);
  await main.getByRole("link", { name: "cors", exact: true }).click();
  await expect(page.getByRole("treeitem", { selected: true })).toHaveAttribute("data-path", "cors");
});

test("each suggestion on the home page opens a real page", async ({ page }) => {
  for (const [question, found] of [
    ["What can I set", "Manages a Google Kubernetes Engine"],
    ["Where is that field", "kmsKeyName"],
    ["What does the upgrade break", /breaking/i],
    ["How do I write it", '"enable_secure_boot": True'],
  ]) {
    await page.goto("#/");
    await page.getByRole("link", { name: question }).click();
    await expect(page.getByRole("main").getByText(found).first()).toBeVisible();
  }
});

test("the sidebar's filter finds a member, by keyboard", async ({ page }) => {
  await page.goto("#/gcp/latest");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await page.keyboard.press("m");
  await page.keyboard.type("container node_pool");
  const links = page.getByRole("navigation", { name: "Modules" }).getByRole("link");
  await expect(links).toHaveText([
    "container",
    "AwsNodePool",
    "AzureNodePool",
    "NodePool",
    "edgecontainer",
    "NodePool",
  ]);
  for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/#\/gcp\/latest\/resources\/container\.NodePool$/);
});

test("docs are cleaned, and examples are highlighted and copyable", async ({ page }) => {
  await page.goto("#/gcp/9.0.0/resources/storage.Bucket?tab=docs");
  await expect(page.getByText("pulumi import gcp:storage/bucket:Bucket").first()).toBeVisible();
  await expect(page.getByText("Example Usage")).toHaveCount(0);
  await page.getByRole("link", { name: /^Examples/ }).click();
  const example = page.getByRole("main").locator(".code-block").first();
  await expect(example.locator("span[style*=keyword]").first()).toHaveText(/import/);
  await example.getByRole("button", { name: "Copy code" }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    "new gcp.storage.Bucket(",
  );
});

test("the theme is remembered, and ? lists the keys", async ({ page }) => {
  await page.goto("#/sample/latest");
  await page.getByRole("button", { name: "Switch to the dark theme" }).click();
  await page.reload();
  await expect(page.getByRole("button", { name: "Switch to the light theme" })).toBeVisible();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(16, 20, 22)");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Expand all");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("on a phone, the modules are in a drawer", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 740 });
  await page.goto("#/gcp/10.1.0/resources/storage.Bucket");
  await page.getByRole("button", { name: "Modules and members" }).click();
  await page.getByRole("link", { name: "BucketObject", exact: true }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("storage.BucketObject");
});

test("a link to what is not there says so, and offers a way on", async ({ page }) => {
  for (const [hash, message, wayOn] of [
    ["#/nope/1.0.0", "nope is not on this site", "gcp"],
    ["#/gcp/1.2.3/resources/storage.Bucket", "gcp 1.2.3 is not on this site", "9.0.0"],
    ["#/gcp/9.0.0/modules/nope", "has no module nope", "See its modules"],
    [
      "#/gcp/9.0.0/resources/tpu.Node",
      "tpu.Node does not exist in gcp 9.0.0",
      "See the tpu module",
    ],
    ["#/gcp/9.0.0/types/storage.Nope", "storage.Nope does not exist", "See the storage module"],
    ["#/gcp/9.0.0/things/storage.Bucket", "There is no such page", "See all packages"],
  ]) {
    await page.goto(hash);
    await expect(page.getByRole("alert")).toContainText(message);
    await page.getByRole("alert").getByRole("link", { name: wayOn, exact: true }).click();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  }
});

test("a version's overview names products, and says what came and went", async ({ page }) => {
  await page.goto("#/gcp/9.0.0");
  const main = page.getByRole("main");
  await expect(main.getByText("What is new since 8.41.1")).toBeVisible();
  await expect(main.getByTitle("tpu.Node")).toHaveAttribute("href", /compare\/8\.41\.1\/9\.0\.0/);
  await page.getByRole("searchbox", { name: "Filter products" }).fill("cloud sql");
  await main.getByRole("link", { name: /^sql \d+ Cloud SQL/ }).click();
  await expect(page).toHaveURL(/modules\/sql$/);
});
