import { expect, test } from "./support/test";

const RESOURCES = "#/gcp/10.1.0/resources/";
const BUCKET = `${RESOURCES}storage.Bucket`;
const CLUSTER = `${RESOURCES}container.Cluster`;

const row = (page, path) => page.locator(`[role=treeitem][data-path="${path}"]`);
const selected = (page) => page.getByRole("treeitem", { selected: true });
const details = (page) => page.getByRole("region", { name: "Details" });
const heading = (page) => page.getByRole("heading", { level: 1 });
const language = (page, name) => page.getByRole("banner").getByRole("button", { name });
const scrollOf = (locator) => locator.evaluate((element) => element.scrollTop);

test("Back returns to a module's page as it was left", async ({ page }) => {
  await page.goto("#/gcp/10.1.0/modules/storage");
  await page.getByRole("button", { name: /more types$/ }).click();
  const link = page
    .getByRole("main")
    .getByRole("link", { name: "TransferJobSchedule", exact: true });
  await link.click();
  await expect(heading(page)).toHaveText("storage.TransferJobSchedule");
  await page.goBack();
  await expect(link).toBeInViewport();
});

test("Back returns to a tree as it was left", async ({ page }) => {
  await page.goto(CLUSTER);
  await page.getByRole("button", { name: "Expand all" }).click();
  await page.getByRole("tree").evaluate((tree) => (tree.scrollTop = 9000));
  await page.getByRole("link", { name: "NodePool", exact: true }).click();
  await expect(heading(page)).toHaveText("container.NodePool");
  await page.goBack();
  await expect(heading(page)).toHaveText("container.Cluster");
  await expect.poll(() => scrollOf(page.getByRole("tree"))).toBe(9000);
});

test("Back undoes neither ticks nor the language, and a link carries both", async ({ page }) => {
  await page.goto(`${BUCKET}?lang=python-classes`);
  await row(page, "labels").click();
  await row(page, "forceDestroy").click();
  await row(page, "forceDestroy").getByRole("checkbox").click();
  await page.getByRole("button", { name: "Copy link", exact: true }).first().click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain("pick=forceDestroy");
  expect(link).toContain("lang=python-classes");

  await language(page, "TypeScript").click();
  await page.goBack();
  await expect(selected(page)).toHaveAttribute("data-path", "labels");
  await page.goBack();
  await expect(selected(page)).toHaveCount(0);
  await expect(row(page, "forceDestroy").getByRole("checkbox")).toBeChecked();
  await expect(language(page, "TypeScript")).toHaveAttribute("aria-pressed", "true");
  await page.goForward();
  await expect(selected(page)).toHaveAttribute("data-path", "labels");
  await expect(row(page, "forceDestroy").getByRole("checkbox")).toBeChecked();
});

test("the selected row outlasts Expand all and Collapse all", async ({ page }) => {
  await page.goto(`${CLUSTER}?field=releaseChannel.channel`);
  for (const name of ["Expand all", "Collapse all"]) {
    await page.getByRole("button", { name }).click();
    await expect(selected(page)).toHaveAttribute("data-path", "releaseChannel.channel");
    await expect(selected(page)).toBeInViewport({ ratio: 1 });
  }
  await expect(page.getByRole("treeitem", { expanded: true })).toHaveCount(1);
});

test("the details start at their top, and Esc leaves them for the tree", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 560 });
  await page.goto(`${BUCKET}?field=cors`);
  await details(page).getByText("indexed versions").scrollIntoViewIfNeeded();
  await row(page, "autoclass").click();
  await expect(details(page).getByRole("heading", { name: "autoclass" })).toBeInViewport();
  await details(page).getByRole("button", { name: "Copy link" }).first().press("Escape");
  await expect(selected(page)).toHaveCount(0);
  await expect(page.getByRole("tree")).toBeFocused();
});

test("Enter in a filter goes to the match, in any spelling", async ({ page }) => {
  await page.goto(BUCKET);
  for (const [text, path] of [
    ["age", "lifecycleRules.condition.age"],
    ["lifecycle_rule.0.action.0.type", "lifecycleRules.action.type"],
    ["BucketVersioningArgs", "versioning"],
  ]) {
    await page.getByRole("searchbox", { name: "Filter fields" }).fill(text);
    await page.keyboard.press("Enter");
    await expect(selected(page)).toHaveAttribute("data-path", path);
  }
  for (const [text, title] of [
    ["container node_pool", "container.NodePool"],
    ["gcp:sql/database:Database", "sql.Database"],
    ["google_pubsub_topic", "pubsub.Topic"],
    ["kms", "kms"],
  ]) {
    await page.getByRole("searchbox", { name: "Filter modules" }).fill(text);
    await page.keyboard.press("Enter");
    await expect(heading(page)).toHaveText(title);
  }
});

test("a link takes a member and a path in every spelling", async ({ page }) => {
  const action = /storage\.Bucket\?field=lifecycleRules\.action\.type$/;
  for (const [hash, url] of [
    ["resources/gcp:storage/bucket:Bucket?field=lifecycle_rules[0].action.type", action],
    ["resources/google_storage_bucket?field=lifecycle_rule.0.action.0.type", action],
    ["resources/pulumi_gcp.storage.Bucket?field=lifecycleRules[*].action.type", action],
    ["functions/storage.get_bucket_output", /functions\/storage\.getBucket$/],
    ["functions/google_project", /functions\/organizations\.getProject$/],
    ["types/storage.BucketCorArgs", /types\/storage\.BucketCor$/],
  ]) {
    await page.goto(`#/gcp/10.1.0/${hash}`);
    await expect(page).toHaveURL(url);
    await expect(page.getByRole("tree")).toBeVisible();
  }
  await page.goto(`${BUCKET}?pick=force_destroy`);
  await expect(row(page, "forceDestroy").getByRole("checkbox")).toBeChecked();
});

test("a low window keeps a tree, and a phone keeps whole badges", async ({ page }) => {
  const deep = `${CLUSTER}?field=nodePools.nodeConfig.reservationAffinity.consumeReservationType`;
  for (const [width, height] of [
    [844, 390],
    [640, 360],
    [375, 667],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto("about:blank");
    await page.goto(deep);
    await expect(selected(page).getByText("required", { exact: true })).toBeInViewport({
      ratio: 1,
    });
    expect((await page.getByRole("tree").boundingBox()).height).toBeGreaterThan(5 * 28);
  }
});

test("history tells of fields beneath, of fields that are gone, and of types", async ({ page }) => {
  await page.goto(`${BUCKET}?field=retentionPolicy`);
  await expect(details(page)).toContainText(/9\.0\.0 since 8\.41\.1.*breaking retentionPeriod/);
  await page.goto("#/gcp/10.1.0/types/storage.BucketRetentionPolicy");
  await expect(details(page)).toContainText(/As it stands at.*9\.0\.0.*retentionPeriod/);

  await page.goto(`${BUCKET}?field=lifecycleRules.condition.noAge`);
  await expect(page.getByText("It was removed in 8.0.0")).toBeVisible();
  await page.getByRole("link", { name: "see 7.30.2" }).click();
  await expect(selected(page)).toHaveAttribute("data-path", "lifecycleRules.condition.noAge");
});

test("a path for ignoreChanges is offered only where it does something", async ({ page }) => {
  for (const [hash, count] of [
    [`${BUCKET}?field=labels`, 1],
    [`${BUCKET}?field=url`, 0],
    ["#/gcp/10.1.0/functions/storage.getBucket?field=name", 0],
    ["#/gcp/10.1.0/types/storage.BucketCor?field=methods", 0],
    ["#/sample/2.0.0/resources/garden.Nursery?field=nameSuffix", 0],
  ]) {
    await page.goto(hash);
    await expect(selected(page)).toHaveAttribute("data-path", hash.split("=")[1]);
    await expect(page.getByRole("button", { name: "ignoreChanges" })).toHaveCount(count);
  }
});
