import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { startFieldguide } from "../scripts/startFieldguide";
import { expect, test } from "./support/test";

const program = (period) =>
  [
    "import pulumi_gcp as gcp",
    "gcp.storage.Bucket(",
    '    "logs",',
    '    location="EU",',
    `    ${period},`,
    ")",
  ].join("\n");

let dir, server;

test.describe.configure({ mode: "serial", timeout: 180_000 });

test.beforeAll(async () => {
  test.setTimeout(180_000);
  dir = mkdtempSync(join(tmpdir(), "fieldguide-project-"));
  writeFileSync(join(dir, "Pulumi.yaml"), "name: shop\nruntime: python");
  writeFileSync(join(dir, "requirements.txt"), "pulumi-gcp==8.41.1\npulumi-random==4.21.1");
  writeFileSync(join(dir, "__main__.py"), program('retention_policy={"retention_period": 86400}'));
  server = await startFieldguide([dir]);
});

test.afterAll(() => {
  server.child.kill();
  rmSync(dir, { recursive: true });
});

test(
  "the first page is the project, whose findings lead to the change",
  { tag: "@main" },
  async ({ page }) => {
    await page.goto(server.url);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("shop", { timeout: 60_000 });
    await expect(page.getByRole("button", { name: "Python" })).toHaveAttribute(
      "aria-pressed",
      "true",
    );
    await expect(page.getByRole("button", { name: /^Copy __main__\.py:5:/ })).toBeVisible();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    await page
      .getByRole("listitem")
      .filter({ hasText: "retention_period" })
      .getByRole("link", { name: /^Compare 8\.41\.1/ })
      .click();
    await expect(page).toHaveURL(
      /gcp\/compare\/8\.41\.1\/[\d.]+\/resources\/storage\.Bucket\?field=retentionPolicy\.retentionPeriod/,
    );
    await expect(page.getByRole("treeitem", { selected: true })).toContainText("retention_period");
  },
);

test("the providers show without waiting for the check, or for a registry", async ({ page }) => {
  await page.route("**/api/{project,targets}", () => undefined);
  await page.goto(server.url);
  await expect(page.getByRole("combobox", { name: "Target of gcp" })).toBeVisible();
  await expect(page.getByText("Checking the code")).toBeVisible();
});

test("a step says what it costs, and can be the target", async ({ page }) => {
  await page.goto(server.url);
  const step = page
    .getByRole("list", { name: "Steps of gcp" })
    .getByRole("button", { name: /^9\./ });
  await expect(step).toContainText(/1 (breaking|risky)/, { timeout: 120_000 });
  await step.click();
  await expect(page).toHaveURL(/to=gcp%409\./);
  await expect(page.getByRole("combobox", { name: "Target of gcp" })).toHaveValue(/^9\./);
  await page.getByRole("button", { name: /^Copy the fix/ }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    '"retention_period": "86400"',
  );

  await page.getByRole("combobox", { name: "Target of gcp" }).selectOption("8.41.1");
  await expect(page.getByRole("main")).toContainText("No findings in 1 file.");
});

test("a comparison is narrowed to the project, and marks what it sets", async ({ page }) => {
  await page.goto(server.url);
  await page.getByRole("link", { name: "Changes in gcp" }).click();
  await expect(page.getByRole("checkbox", { name: "Only what my project uses" })).toBeChecked();
  await expect(page.getByRole("main").getByText(/^beyondcorp\./)).toHaveCount(0);
  await page
    .getByRole("link", { name: /retention_period/ })
    .first()
    .click();
  await expect(page.getByRole("treeitem", { name: /^location\b/ })).toContainText("you set");
});

test("a tree marks what the project sets, and follows an edit", async ({ page }) => {
  await page.goto(server.url);
  await page.getByRole("link", { name: "storage.Bucket", exact: true }).click();
  await expect(page).toHaveURL(/gcp\/8\.41\.1\/resources\/storage\.Bucket$/);
  const row = (name) => page.getByRole("treeitem", { name: new RegExp(`^${name}\\b`) });
  await expect(row("location")).toContainText("you set");
  await expect(row("force_destroy")).not.toContainText("you set");

  writeFileSync(join(dir, "__main__.py"), program("force_destroy=True"));
  await expect(row("force_destroy")).toContainText("you set");
  await page.goBack();
  await expect(page.getByRole("main")).toContainText("No findings in 1 file.");
});

test("the menu lists every published version, and a chosen one is indexed and opened", async ({
  page,
}) => {
  await page.goto(`${server.url}#/random/4.21.1/resources/RandomPet?field=length`);
  const menu = page.getByRole("combobox", { name: "Version" });
  await menu.selectOption("4.16.0");
  await expect(page.getByText("You are reading random 4.16.0")).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole("treeitem", { selected: true })).toContainText("length");
  await expect(menu.locator('optgroup[label="Indexed"]')).toContainText("4.16.0");
});

test("a provider is added by its name, and a wrong name says why not", async ({
  page,
  allowErrors,
}) => {
  allowErrors(/400/);
  await page.goto(server.url);
  const input = page.getByLabel("Provider's package");
  await input.fill("../secrets");
  await input.press("Enter");
  await expect(page.getByText("That is not the name of a package on npm")).toBeVisible();
  await input.fill("tls");
  await input.press("Enter");
  await expect(page).toHaveURL(/#\/tls\/\d/, { timeout: 60_000 });
});

test("a static site gives the command for a version that it lacks", async ({ page }) => {
  await page.goto("#/gcp/8.32.1/resources/storage.Bucket");
  await expect(page.getByRole("alert")).toContainText("fieldguide serve gcp@8.32.1");
});

test("the version menu keeps every key press while a version loads", async ({ page }) => {
  await page.goto("#/gcp/10.1.0/resources/storage.Bucket");
  await expect(page.getByRole("tree")).toBeVisible();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/data/objects/**", (route) => held.then(() => route.continue()));
  await page.getByRole("combobox", { name: "Version" }).focus();
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("ArrowDown");
  release();
  await expect(page.getByText("You are reading gcp 7.30.2")).toBeVisible();
});
