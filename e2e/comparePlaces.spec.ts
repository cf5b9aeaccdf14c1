import { stackExport } from "../test/support/stackExport";
import { expect, test } from "./support/test";

const PAIR = "#/gcp/compare/8.41.1/9.0.0";
const exportOn = (version) => ({
  name: "stack.json",
  mimeType: "application/json",
  buffer: Buffer.from(
    stackExport([
      ["pulumi:providers:gcp", "default", { version }],
      ["gcp:storage/bucket:Bucket", "logs", { location: "EU" }],
    ]),
  ),
});
const choose = (page, file) => page.locator("input[type=file]").setInputFiles(file);

test("a field is found in Python's spelling", async ({ page }) => {
  await page.goto(`${PAIR}/resources/storage.Bucket?field=retention_policy.retention_period`);
  await expect(page.getByRole("treeitem", { selected: true })).toContainText("retentionPeriod");
  await expect(page.getByText("Neither version has")).toHaveCount(0);
});

test("fields that were added are not called unchanged", async ({ page }) => {
  await page.goto("#/gcp/compare/7.30.2/8.41.1/resources/storage.Bucket?show=risky");
  await expect(page.getByText(/other fields, \d+ with milder changes/).first()).toBeVisible();
});

test("a removed resource says that its fields go with it", async ({ page }) => {
  await page.goto(`${PAIR}/resources/beyondcorp.Application`);
  await expect(page.getByText("Every field goes with the resource")).toBeVisible();
  await expect(page.getByText("changed field")).toBeHidden();
});

test("All changes returns to the row that was left", async ({ page }) => {
  await page.goto(PAIR);
  const row = page.getByRole("link", { name: /^storage\.Bucket\s*$/ }).first();
  await row.click();
  await page.getByRole("link", { name: "All changes in gcp" }).click();
  await expect(row).toBeInViewport();
});

test("a newer stack is offered the way on, and a reload says that it is gone", async ({ page }) => {
  await page.goto("#/gcp/compare/7.30.2/8.41.1");
  await choose(page, exportOn("9.0.0"));
  await expect(page.getByRole("link", { name: "Compare from 9.0.0 to 10.1.0" })).toBeVisible();
  await page.reload();
  await expect(page.getByText("Reloading dropped your stack")).toBeVisible();
});

test("an export that is opened as a schema leads to its comparison", async ({ page }) => {
  await page.goto("#/");
  await choose(page, exportOn("8.41.1"));
  await page.getByRole("link", { name: "See what gcp 8.41.1 to 10.1.0 changes for it" }).click();
  await expect(page.getByText(/Only what concerns the stack's/)).toBeVisible();
});

test("a row is marked as old and new only where it reads differently", async ({ page }) => {
  const selected = page.getByRole("treeitem", { selected: true });
  await page.goto(`${PAIR}/resources/projects.Service?field=disableOnDestroy&lang=python`);
  await expect(selected).toContainText("No longer defaults to");
  await expect(selected.getByRole("img", { name: "Old" })).toHaveCount(0);
  await page.goto(`${PAIR}/resources/storage.Bucket?field=retentionPolicy.retentionPeriod`);
  await expect(selected.getByRole("img", { name: "Old" })).toBeVisible();
  // As in the tree and in the note beneath, and not `int | float`.
  await expect(selected.getByTitle("int", { exact: true })).toBeVisible();
});
