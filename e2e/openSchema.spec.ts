import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/test";

const sample = readFileSync(new URL("../schema-data/sample-2.0.0.yaml", import.meta.url), "utf8");

const kiln = (inputProperties) =>
  JSON.stringify({ name: "pottery", resources: { "pottery:studio:Kiln": { inputProperties } } });
const file = (name, text, encoding = "utf8") => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(text, encoding),
});
const choose = (page, ...files) => page.getByLabel(/choose a provider schema/).setInputFiles(files);
const breaking = (page) => page.getByRole("region", { name: "Breaking" });
const opened = (page) => page.getByRole("list", { name: "Opened files" }).getByRole("listitem");

test("a schema is browsed and searched without leaving the browser", async ({ page, context }) => {
  await page.goto("#/");
  const requests = [];
  context.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  // As PowerShell's `>` saves it.
  const text = `\uFEFF${kiln({ peakCelsius: { type: "integer", description: "How hot it gets." } })}`;
  await choose(page, file("pottery-v1.2.0.JSON", text, "utf16le"));
  await expect(opened(page)).toContainText("pottery 1.2.0");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.getByRole("link", { name: "Browse" }).click();
  await expect(page).toHaveURL(/#\/pottery\/1\.2\.0$/);
  await page.goto("#/pottery/1.2.0/search?q=peak_celsius");
  await page
    .getByRole("main")
    .getByRole("link", { name: /peakCelsius|peak_celsius/ })
    .first()
    .click();
  await expect(page.getByRole("treeitem", { selected: true })).toContainText("How hot it gets.");
  const siteFile =
    /^GET \S+\/(?:assets\/[\w.-]+|icon\.svg|data\/(?:index|objects[/0-9a-f]+)\.json)$/;
  expect(requests.filter((request) => !siteFile.test(request))).toEqual([]);

  await page.reload();
  await expect(page.getByRole("heading", { name: /^Open \S+ again$/ })).toBeVisible();
  await expect(page.getByText("fieldguide serve pottery")).toBeHidden();
});

test("two files without versions are told apart, ordered, labelled and removed", async ({
  page,
}) => {
  await page.goto("#/");
  const string = { type: "string" };
  await choose(
    page,
    file("new.json", kiln({ fuel: string })),
    file("old.json", kiln({ fuel: string, cone: string })),
  );
  const compare = opened(page).first().getByRole("link", { name: "Compare with" });
  await expect(opened(page)).toHaveText([/local\+old.*the older/, /local\+new.*the newer/]);
  await compare.click();
  await expect(breaking(page)).toContainText(/cone.*Removed/s);
  await page.goto("#/pottery/0.0.0-local+new");
  await expect(page.getByText("What is new since 0.0.0-local+old")).toBeVisible();
  await expect(page.getByText("npm install")).toHaveCount(0);

  await page.goto("#/");
  await page.getByRole("button", { name: "Swap older and newer" }).first().click();
  await expect(compare).toHaveAttribute("href", /new\/0\.0\.0-local%2Bold$/);
  await page.getByLabel("Label or version of old.json").fill("1.0.0");
  await page.keyboard.press("Enter");
  await expect(compare).toHaveAttribute("href", /1\.0\.0\/0\.0\.0-local%2Bnew$/);

  await page.getByRole("button", { name: "Remove old.json" }).click();
  await expect(opened(page)).toHaveText([/Open a second version/]);
  await page.getByRole("button", { name: "Remove new.json" }).click();
  await expect(page.getByRole("link", { name: "pottery", exact: true })).toHaveCount(0);
});

test("a binary or empty file is refused in sight, and no file takes over the home page", async ({
  page,
}) => {
  await page.goto("#/");
  await choose(
    page,
    file("logo.json", "\x89PNG\r\n\x1a\n\0\0", "latin1"),
    file("gcp.json", '{"name":"gcp"}'),
  );
  await expect(opened(page)).toHaveText([/declares no resource/, /is a binary file/]);
  await expect(opened(page).last()).toBeInViewport();
  const schema = gzipSync(kiln({}).replaceAll("pottery", "gcp"));
  await choose(page, file("schema.json.gz", schema));
  await expect(opened(page)).toHaveText([/gcp 0\.0\.0-local/]);
  await expect(page.getByRole("link", { name: "What does the upgrade" })).toContainText(
    "9.0.0 → 10.1.0",
  );
});

test("a file that claims an indexed version is set beside it", async ({ page }) => {
  await page.goto("#/");
  await choose(page, file("schema.yml", sample.replace(/^ +doorCode:.*\n/m, "")));
  await expect(opened(page)).toContainText("sample 2.0.0+local");
  await page.getByRole("link", { name: "Compare with" }).click();
  await expect(breaking(page)).toContainText(/doorCode.*Removed/s);

  await page.goto("#/sample/2.0.0/resources/garden.Greenhouse?field=doorCode");
  await expect(page.getByRole("treeitem", { selected: true })).toContainText(/door_?code/i);
});

test("a bad file is refused with its name, the JSON path and the cause", async ({ page }) => {
  await page.goto("#/");
  await choose(
    page,
    file("cut.json", kiln({}).slice(0, -3)),
    file("wrong.json", kiln({ fuel: { type: 5 } })),
  );
  await expect(opened(page)).toHaveText([
    /wrong\.json is not a valid schema\. At \$\.resources.*fuel\.type: expected a string/,
    /cut\.json: it is not valid JSON, and looks cut short/,
  ]);
  await choose(page, file("good.json", kiln({ fuel: { $ref: "#/types/pottery:index:Gone" } })));
  await expect(opened(page)).toHaveText([/1 warning/]);
});

test("a schema can be dropped on any page", async ({ page }) => {
  await page.goto("#/sample/1.0.0/resources/garden.Greenhouse");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "schema.json"));
    return transfer;
  }, kiln({}));
  await page.getByRole("tree").dispatchEvent("drop", { dataTransfer });
  await page.getByRole("dialog").getByRole("link", { name: "Browse" }).click();
  await expect(page).toHaveURL(/#\/pottery\/0\.0\.0-local$/);
  await expect(page.getByRole("dialog")).toBeHidden();
});
