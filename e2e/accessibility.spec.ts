import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/test";

/** Each kind of page that browsing has, with text that shows it has loaded. */
const PAGES = [
  ["#/", "Try it"],
  ["#/gcp/9.0.0", "accesscontextmanager"],
  ["#/gcp/9.0.0/modules/storage", "BucketObject"],
  ["#/gcp/9.0.0/resources/storage.Bucket?field=lifecycleRules.action.type", "Declared in"],
  ["#/gcp/9.0.0/resources/storage.Bucket?tab=docs", "can be imported"],
  ["#/gcp/9.0.0/resources/storage.Bucket?tab=examples&lang=python", "Translated"],
  ["#/gcp/9.0.0/functions/storage.getBucket?side=output", "autoclasses"],
  ["#/gcp/9.0.0/types/storage.BucketCor", "maxAgeSeconds"],
  ["#/sample/2.0.0/resources/garden.Greenhouse?field=climate.heating.fuel", "Deprecated."],
  ["#/sample/2.0.0/resources/waterworks.Schedule", "timeZone"],
  ["#/gcp/9.0.0/resources/tpu.Node", "does not exist"],
  ["#/gcp/1.0.0", "is not on this site"],
];

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 1280],
  ["light", 375],
]) {
  test(`no page has an axe violation or scrolls sideways: ${colorScheme}, ${width} px`, async ({
    page,
  }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    for (const [hash, text] of PAGES) {
      await page.goto("about:blank");
      await page.goto(hash, { waitUntil: "networkidle" });
      await expect(page.getByRole("main").getByText(text).first()).toBeVisible();
      const { violations } = await new AxeBuilder({ page }).analyze();
      const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
      expect.soft(found, hash).toEqual([]);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), hash)
        .toBe(width);
    }
  });
}
