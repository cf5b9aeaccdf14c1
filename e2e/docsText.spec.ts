import { expect, test } from "./support/test";

const RESOURCES = "#/gcp/10.1.0/resources";

test("wildcards survive in a field's details", async ({ page }) => {
  await page.goto(`${RESOURCES}/secretmanager.Secret?field=topics.name`);
  await expect(page.locator(".markdown", { hasText: "projects/*/topics/*." })).toBeVisible();
});

test("names in a field's docs follow the language", async ({ page }) => {
  const field = "settings.ipConfiguration.ipv4Enabled";
  await page.goto(`${RESOURCES}/sql.DatabaseInstance?field=${field}&lang=python`);
  await expect(page.locator(".markdown code", { hasText: "private_network" })).toBeVisible();
});

test("import starts with the member's own command, then the option", async ({ page }) => {
  await page.goto(`${RESOURCES}/pubsub.TopicIAMMember?tab=docs&lang=python`);
  const code = page.locator(".markdown .code-block");
  await expect(code.nth(0)).toContainText(
    /pulumi import gcp:pubsub\/topicIAMMember:TopicIAMMember .* user:/,
  );
  await expect(code.nth(1)).toContainText("pulumi.ResourceOptions(import_=");
  await expect(page.getByText("terraform import")).toHaveCount(0);
});
