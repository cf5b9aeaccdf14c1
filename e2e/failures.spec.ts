import { expect, test } from "./support/test";

const BUCKET = "#/gcp/9.0.0/resources/storage.Bucket";

test("an index of an unknown format is refused by name", async ({ page, allowErrors }) => {
  allowErrors(/format/);
  await page.route("**/data/index.json", (route) => route.fulfill({ json: { format: 99 } }));
  await page.goto(BUCKET);
  await expect(page.getByRole("alert")).toContainText("It has format 99");
  await expect(page.getByRole("button", { name: "Reload" })).toBeVisible();
});

for (const [what, fail, message] of [
  [
    "is gone after a redeploy",
    (route) => route.fulfill({ status: 404 }),
    "rebuilt since this tab was opened",
  ],
  [
    "is answered with the home page",
    (route) => route.fulfill({ contentType: "text/html", body: "<p>" }),
    "is missing",
  ],
  [
    "is cut short",
    (route) => route.fulfill({ contentType: "application/json", body: '{"mem' }),
    "is damaged",
  ],
  ["meets a server error", (route) => route.fulfill({ status: 503 }), "answered 503"],
  ["cannot be reached", (route) => route.abort(), "cannot be reached"],
]) {
  test(`a file that ${what} gives a message, and trying again goes on`, async ({
    page,
    allowErrors,
  }) => {
    allowErrors(/data\/objects/);
    await page.goto(BUCKET);
    await expect(page.getByRole("tree")).toBeVisible();
    await page.route("**/data/objects/**", fail);
    await page.getByRole("link", { name: "BucketObject", exact: true }).click();
    await expect(page.getByRole("alert")).toContainText(message);
    await page.unrouteAll();
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("storage.BucketObject");
  });
}

test("code that is gone after a redeploy leaves the tree working, and can be tried again", async ({
  page,
  allowErrors,
}) => {
  allowErrors(/assets\//);
  const html = await (await page.request.get("")).text();
  const isLate = (url) =>
    /assets\/.*\.js$/.test(url.href) && !html.includes(url.href.split("/").at(-1));
  await page.route(isLate, (route) => route.fulfill({ status: 404 }));
  await page.goto(BUCKET);
  await expect(page.getByText("This part did not load").first()).toBeVisible();
  await expect(page.getByRole("treeitem").first()).toBeVisible();
  await page.getByRole("link", { name: "Compare", exact: true }).click();
  await expect(page.getByRole("alert")).toContainText("This page did not load");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("storage.Bucket");
});

test("a version that is still being indexed is awaited, and opens by itself", async ({ page }) => {
  const site = await (await page.request.get("data/index.json")).json();
  const packages = site.packages.map((pkg) => ({ ...pkg, versions: pkg.versions.slice(0, 1) }));
  const pending = [{ label: "@pulumi/gcp@9.0.0", name: "gcp", version: "9.0.0" }];
  await page.route("**/data/index.json", (route) =>
    route.fulfill({ json: { ...site, packages, pending } }),
  );
  await page.goto(BUCKET);
  await expect(page.getByText("Waiting for gcp 9.0.0")).toBeVisible();
  await expect(page.getByText("Indexing 1 more version")).toBeVisible();
  await page.unrouteAll();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("storage.Bucket");
  await expect(page.getByText("Indexing 1 more version")).toBeHidden();
});

test("a stored comparison needs neither version's graph", async ({ page }) => {
  const { packages } = await (await page.request.get("data/index.json")).json();
  const graphs = packages.flatMap(({ versions }) => versions).map(({ shape }) => shape.slice(2));
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  await page.goto("#/gcp/compare/8.41.1/9.0.0");
  await expect(page.locator("main section li a").first()).toBeVisible();
  expect(
    urls.filter((url) => graphs.some((id) => url.includes(id)) || url.includes("compare.worker")),
  ).toEqual([]);
});
