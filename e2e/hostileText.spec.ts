import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hostSite } from "../scripts/hostSite";
import { buildSite } from "./support/buildSite";
import { expect, test } from "./support/test";

const description = [
  "Use <cluster-id> here. <script>window.harmed = true</script> <img src=x onerror='window.harmed = true'>",
  "[one](javascript:window.harmed=true) [two](data:text/html,x) [three](#/elsewhere) [docs](https://example.com/docs)",
  "![diagram](https://example.com/diagram.png)",
].join("\n\n");
const NAMES = ["__proto__", "constructor", "<b>x</b>", "a&b=c#d?", "100%", "../up"];
const properties = Object.fromEntries(NAMES.map((name) => [name, { type: "string", description }]));
const schema = {
  name: "hostile",
  version: "1.0.0",
  description,
  resources: {
    "hostile:index:Thing": { description, inputProperties: properties },
    "hostile:__proto__:constructor": { description, inputProperties: properties },
    "hostile:../..:Up$%?#": { description, inputProperties: properties },
  },
};

let folder;
let site;

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "fieldguide-hostile-"));
  writeFileSync(join(folder, "schema.json"), JSON.stringify(schema));
  buildSite([join(folder, "schema.json")], join(folder, "site"));
  site = await hostSite(join(folder, "site"));
});

test.afterAll(() => {
  site.close();
  rmSync(folder, { recursive: true });
});

test("markup in a description stays text, and only web links are live", async ({ page }) => {
  await page.goto(`${site.url}#/hostile/1.0.0/resources/Thing?tab=docs`);
  const docs = page.locator(".markdown").first();
  await expect(docs).toContainText("Use <cluster-id> here. <script>");
  const links = await docs.locator("a[href]").evaluateAll((all) => all.map((link) => link.href));
  expect(links).toEqual(["https://example.com/docs", "https://example.com/diagram.png"]);
  await expect(docs.locator("img, script")).toHaveCount(0);
  expect(await page.evaluate(() => window.harmed)).toBeUndefined();
});

test("every odd name has a link that survives a reload", async ({ page }) => {
  await page.goto(`${site.url}#/hostile/1.0.0/resources/Thing`);
  for (const name of NAMES) {
    await page.getByRole("treeitem").getByText(name, { exact: true }).click();
    await expect(page.getByRole("treeitem", { selected: true })).toHaveAttribute("data-path", name);
    await page.reload();
    await expect(page.getByRole("treeitem", { selected: true })).toHaveAttribute("data-path", name);
  }
});

test("every odd module and member opens", async ({ page }) => {
  await page.goto(`${site.url}#/hostile/1.0.0`);
  const links = page.getByRole("navigation", { name: "Modules" }).getByRole("link");
  await expect(links).toHaveCount(7);
  for (const link of await links.all()) {
    await link.click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText(await link.innerText());
    await expect(page.getByRole("alert")).toHaveCount(0);
    for (const tab of await page.getByRole("link", { name: /^Docs/ }).all()) {
      await tab.click();
      await expect(page.getByRole("main")).toContainText(/window\.harmed|does not describe/);
      await expect(tab).toHaveAttribute("aria-current", "true");
    }
  }
});

test("the page's policy stops inline code and other hosts", async ({ page, allowErrors }) => {
  allowErrors(/Content Security Policy/);
  await page.goto(site.url);
  await page.evaluate(() => {
    const script = document.createElement("script");
    script.textContent = "window.harmed = true";
    document.body.append(script);
  });
  expect(await page.evaluate(() => window.harmed)).toBeUndefined();
  const policy = page.locator("meta[http-equiv=Content-Security-Policy]");
  await expect(policy).toHaveAttribute("content", /^default-src 'none'(; [a-z-]+ '(self|none)')+$/);
});
