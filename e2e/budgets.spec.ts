import { measureDeepLink } from "../scripts/measureDeepLink";
import { expect, test } from "./support/test";

test("a cold deep link stays within its sizes, and nothing shifts", async ({ page }) => {
  const link = "#/gcp/10.1.0/resources/storage.Bucket?field=retentionPolicy.retentionPeriod";
  const { scriptBytes, totalBytes, layoutShift } = await measureDeepLink(page, link);
  expect(scriptBytes).toBeGreaterThan(100_000);
  expect(scriptBytes).toBeLessThan(200_000);
  expect(totalBytes).toBeLessThan(320_000);
  expect(layoutShift).toBe(0);
});

test("pointing at a link fetches its page, so following it fetches nothing", async ({ page }) => {
  await page.goto("#/gcp/10.1.0/resources/storage.Bucket", { waitUntil: "networkidle" });
  const link = page.getByRole("link", { name: "BucketObject", exact: true });
  const prefetched = page.waitForResponse(
    async (response) =>
      (await response.text()).startsWith('{"member":{') &&
      (await response.json()).member.name === "BucketObject",
  );
  await link.hover();
  const url = (await prefetched).url();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await link.click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("storage.BucketObject");
  expect(requests).not.toContain(url);
});
