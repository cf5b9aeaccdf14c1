import { expect, test } from "./support/test";

const RESOURCES = "#/gcp/9.0.0/resources/";

const row = (page, path) => page.locator(`[role=treeitem][data-path="${path}"]`);
const selected = (page) => page.getByRole("treeitem", { selected: true });
const fact = (page, name) =>
  page.getByRole("region", { name: "Details" }).locator(`dt:text-is("${name}") + dd`);
const evidenceOf = (page, name) =>
  page.getByRole("region", { name: "Details" }).locator(`dl:has(dt:text-is("${name}")) + span`);

test(
  "a resource counts what replaces it, and the tree filters by each answer",
  { tag: "@main" },
  async ({ page }) => {
    await page.goto(`${RESOURCES}storage.Bucket`);
    await expect(fact(page, "Replaced by")).toContainText(/\d inputs, 1 of them on a condition/);
    await expect(fact(page, "Replaced by")).not.toContainText(/for other reasons too/);
    await expect(row(page, "location")).toContainText("replaces");
    await expect(row(page, "labels")).not.toContainText("replaces");
    await row(page, "location").click();
    await expect(fact(page, "On change")).toHaveText("The resource is replaced.");
    await expect(evidenceOf(page, "On change")).toHaveText("from the provider's rules");

    await page.getByRole("button", { name: "Replaces", exact: true }).click();
    await expect(row(page, "labels")).toHaveCount(0);
    await expect(row(page, "customPlacementConfig.dataLocations")).toBeVisible();
    await page.getByRole("button", { name: "Not declared" }).click();
    await expect(row(page, "location")).toHaveCount(0);
    await row(page, "forceDestroy").click();
    await expect(fact(page, "On change")).toContainText("not declared");
  },
);

test("a few inputs that replace are named, as links", async ({ page }) => {
  await page.goto(`${RESOURCES}pubsub.Topic`);
  await fact(page, "Replaced by").getByRole("link", { name: "project", exact: true }).click();
  await expect(fact(page, "On change")).toHaveText("The resource is replaced.");
});

test("a condition is named in its row, which the Replaces filter keeps", async ({ page }) => {
  await page.goto(`${RESOURCES}compute.Disk?replaces=1`);
  await expect(row(page, "size")).toContainText("replaces if decreased");
  await page.goto(`${RESOURCES}compute.ForwardingRule`);
  await expect(fact(page, "Replaced by")).toContainText(/for other reasons too/);
});

test("a field that a version lacks is dated, in the reader's language", async ({ page }) => {
  await page.goto("#/gcp/7.30.2/resources/storage.Bucket?field=ipFilter.mode&lang=python");
  await expect(page.getByText(/does not exist in/)).toContainText(
    "Its block ip_filter arrives in 8.33.0",
  );
});

test("borrowed rules say as of when", async ({ page }) => {
  await page.goto("#/gcp/10.1.0/resources/storage.Bucket?field=location");
  await expect(evidenceOf(page, "On change")).toContainText(/as of 9\.\d+\.\d+/);
});

test("groups and conflicts are links, in the reader's language", async ({ page }) => {
  await page.goto(`${RESOURCES}compute.Firewall?field=allows&lang=python`);
  await fact(page, "Exactly one of").getByRole("link", { name: "denies" }).click();
  await expect(selected(page)).toHaveAttribute("data-path", "denies");
  await row(page, "sourceTags").click();
  await fact(page, "Conflicts with").getByRole("link", { name: "source_service_accounts" }).click();
  await expect(selected(page)).toHaveAttribute("data-path", "sourceServiceAccounts");
  await row(page, "priority").click();
  await expect(
    page.getByRole("region", { name: "Details" }).getByTitle("int", { exact: true }),
  ).toBeVisible();
  await expect(fact(page, "Default")).toContainText("1000");
  await row(page, "direction").click();
  await expect(fact(page, "If left out")).toContainText("The provider sets it");
  await expect(fact(page, "Values")).toContainText("EGRESS");
});

test("where the docs disagree with the provider, the page says so", async ({ page }) => {
  const ports = "rules.match.layer4Configs.ports";
  await page.goto(`${RESOURCES}compute.NetworkFirewallPolicyWithRules?field=${ports}`);
  await expect(fact(page, "Output-only")).toContainText("it can be set, although its docs say");
  await expect(selected(page)).not.toContainText("output-only");
});

test("a member links to its pages in both registries", async ({ page }) => {
  await page.goto(`${RESOURCES}projects.IAMMember`);
  await expect(page.getByRole("link", { name: "Pulumi Registry" })).toHaveAttribute(
    "href",
    "https://www.pulumi.com/registry/packages/gcp@9.x/api-docs/projects/iammember/",
  );
  await expect(page.getByRole("link", { name: "Terraform Registry" })).toHaveAttribute(
    "href",
    "https://registry.terraform.io/providers/hashicorp/google-beta/7.2.0/docs/resources/google_project_iam",
  );
});

test("the sidebar takes a Terraform name that is unlike the member's own", async ({ page }) => {
  await page.goto("#/gcp/9.0.0");
  await page.getByRole("searchbox", { name: "Filter modules" }).fill("google_project");
  const links = page.getByRole("navigation", { name: "Modules" }).getByRole("link");
  await expect(links.first()).toHaveText("organizations");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/resources\/organizations\.Project$/);
});

test("a group within one block is listed without that block's path", async ({ page }) => {
  await page.goto(`${RESOURCES}compute.Instance?field=bootDisk.source`);
  await fact(page, "Conflicts with")
    .getByRole("link", { name: "initializeParams", exact: true })
    .click();
  await expect(selected(page)).toHaveAttribute("data-path", "bootDisk.initializeParams");
});
