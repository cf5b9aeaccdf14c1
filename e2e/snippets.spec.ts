import AxeBuilder from "@axe-core/playwright";
import { runCli } from "../test/support/cli";
import { expect, test } from "./support/test";

const BUCKET = "#/gcp/9.0.0/resources/storage.Bucket";
const EDGE_CLUSTER = "resources/edgecontainer.Cluster";

const section = (page, name) =>
  page.locator("section:not(:has(section))").filter({
    has: page.getByRole("heading", { name, exact: true }),
  });
const code = (page) => section(page, "Code").locator("pre");
const fieldChoice = (page, name) =>
  page.getByRole("group", { name: "Fields in the code" }).getByRole("button", { name });
const form = (page) => page.getByRole("combobox", { name: "Form of the code" });

test(
  "the code starts with typical fields, is highlighted, and copies as the CLI writes it",
  { tag: "@main" },
  async ({ page }) => {
    await page.goto(BUCKET);
    await expect(code(page).locator("span[style*=keyword]").first()).toHaveText("import");
    await section(page, "Code").getByRole("button", { name: "Copy code" }).click();
    const { stdout } = await runCli([
      "snippet",
      "gcp@9.0.0",
      "storage.Bucket",
      "--fields",
      "typical",
    ]);
    expect(stdout).toContain('location: "US"');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(stdout);
  },
);

test("selecting a field sets it, even after All was chosen", async ({ page }) => {
  await page.goto(BUCKET);
  await fieldChoice(page, "All").click();
  await expect(page).toHaveURL(/fields=all/);
  await page.reload();
  await expect(code(page)).toContainText("notFoundPage");
  await page.getByRole("treeitem", { name: /^autoclass/ }).click();
  await expect(code(page)).not.toContainText("notFoundPage");
  await expect(code(page)).toContainText(/autoclass: \{\s+enabled: true/);
  await expect(section(page, "Declaration")).toContainText("interface BucketAutoclass {");
});

test(
  "ticked fields make one program, which a link brings back",
  { tag: "@main" },
  async ({ page }) => {
    await page.goto(BUCKET);
    await page.getByRole("checkbox", { name: "Add cors to" }).click();
    await page.getByRole("checkbox", { name: "Add requesterPays to" }).click();
    await expect(page).toHaveURL(/pick=cors,requesterPays/);
    await page.reload();
    await expect(code(page)).toContainText(/cors: \[\s+\{\s+\w+:[^]+name: [^]+requesterPays: true/);
    await page.getByRole("button", { name: "Clear ticks" }).click();
    await expect(code(page)).not.toContainText("cors");
  },
);

test("ticking two fields that conflict says so at once", async ({ page }) => {
  await page.goto("#/gcp/9.0.0/resources/compute.Firewall?fields=required");
  await expect(code(page)).toContainText("allows:");
  await page.getByRole("checkbox", { name: "Add denies to" }).click();
  await page.getByRole("checkbox", { name: "Add allows to" }).click();
  await expect(section(page, "Code").getByRole("status")).toHaveText(
    "The provider will refuse this: allows conflicts with denies.",
  );
});

test("a copied link brings the form, the ticks and the choice of fields", async ({
  page,
  browser,
}) => {
  await page.goto(`${BUCKET}?lang=python-classes`);
  await expect(form(page)).toHaveValue("python-classes");
  await page.goto(`${BUCKET}?field=cors&pick=website`);
  await fieldChoice(page, "Typical").click();
  await expect(code(page)).toContainText(/main_page_suffix=/);
  await page.getByRole("button", { name: "Copy link" }).click();

  const stranger = await browser.newPage();
  await stranger.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(code(stranger)).toContainText("BucketWebsiteArgs(");
  await expect(code(stranger)).toHaveText(await code(page).textContent());
  await stranger.close();
});

const DATABASE = "#/gcp/10.1.0/resources/sql.DatabaseInstance";
const valueOf = (page, path) => page.getByLabel(`Value of ${path}`, { exact: true });

test("a private Postgres is built in the page, and its link brings it back", async ({ page }) => {
  const ip = "settings.ip_configuration";
  await page.goto(
    `${DATABASE}?lang=python&fields=typical&pick=${ip}.private_network,${ip}.ssl_mode`,
  );
  await expect(code(page)).toContainText('"ipv4_enabled": False');
  await valueOf(page, `${ip}.ssl_mode`).selectOption("ENCRYPTED_ONLY");
  await page.getByRole("checkbox", { name: /^Create the Network/ }).click();
  await expect(code(page)).toContainText(/network = gcp.compute.Network\([^]+: network.self_link/);
  await page.getByRole("button", { name: "More values" }).click();
  await valueOf(page, "database_version").selectOption("POSTGRES_14");
  await valueOf(page, "name").pressSequentially('a,"b"&c=d');
  await expect(code(page)).toContainText(`name='a,"b"&c=d'`);
  await expect(page).toHaveURL(
    /set=settings.ipConfiguration.sslMode=ENCRYPTED_ONLY&set=databaseVersion=POSTGRES_14/,
  );
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const built = await code(page).textContent();
  await page.reload();
  await expect(code(page)).toHaveText(built);
});

test("a refused value says why, and a secret leaves the link", async ({ page }) => {
  await page.goto(
    `${DATABASE}?set=rootPassword=hunter2&set=settings.diskSize=1.5&set=settings.edition=GOLD`,
  );
  await expect(code(page)).toContainText('config.requireSecret("rootPassword")');
  await expect(page).not.toHaveURL(/hunter2/);
  await expect(valueOf(page, "settings.diskSize")).toHaveAccessibleDescription(/whole number/);
  await expect(valueOf(page, "settings.edition")).toHaveAccessibleDescription(/must be one of/);
});

test("an example is the starting point, and another engine unticks what is MySQL's", async ({
  page,
}) => {
  await page.goto(`${DATABASE}?tab=examples&lang=yaml`);
  const example = section(page, "Cloud SQL Instance with PSC connectivity");
  await expect(example).toContainText("runtime: yaml");
  await example.getByRole("button", { name: "Edit this" }).click();
  await expect(code(page)).toContainText(/MYSQL_8_0[^]+binaryLogEnabled: true/);
  await valueOf(page, "databaseVersion").selectOption("POSTGRES_15");
  await expect(section(page, "Code").getByRole("status")).toContainText("binaryLogEnabled");
  await expect(code(page)).not.toContainText("binaryLogEnabled");
  await expect(code(page)).toContainText("pscEnabled: true");
});

test("an example keeps every item of a list, and one more can be added", async ({ page }) => {
  await page.goto("#/gcp/10.1.0/resources/compute.Firewall?tab=examples");
  await section(page, "Firewall Basic").getByRole("button", { name: "Edit this" }).click();
  await page.getByRole("button", { name: "Add an item to allows" }).click();
  await valueOf(page, "allows[2].protocol").fill("udp");
  await page.reload();
  await expect(code(page)).toContainText(/"icmp"[^]+"tcp"[^]+"8080"[^]+"udp"/);
});

test("a method has a snippet", async ({ page }) => {
  await page.goto(
    "#/gcp/10.1.0/resources/Provider?method=terraformConfig&side=output&field=result",
  );
  await expect(code(page)).toContainText("provider.terraformConfig()");
  await expect(code(page)).toContainText("(value) => value.result");
});

test("a tick that this version lacks is named and left out", async ({ page }) => {
  await page.goto(`${BUCKET}?pick=labels,noSuch.field`);
  await expect(code(page)).toContainText("labels");
  await expect(section(page, "Code").getByRole("status")).toContainText("noSuch.field");
});

test("an output is read, not set", async ({ page }) => {
  await page.goto(`${BUCKET}?field=lifecycleRules.action.type&side=output`);
  await expect(code(page)).toContainText("(value) => value?.[0]?.action.type");
  await expect(code(page)).not.toContainText("lifecycleRules:");
});

test("the form follows the language switch, and the switch follows the form", async ({ page }) => {
  await page.goto(`${BUCKET}?field=website.notFoundPage`);
  const language = (name) => page.getByRole("group", { name: "Language" }).getByLabel(name);
  await language("Python").click();
  await expect(code(page)).toContainText('"not_found_page": ');
  await form(page).selectOption("Python classes");
  await expect(code(page)).toContainText("gcp.storage.BucketWebsiteArgs(");
  await page.goto(`#/gcp/9.0.0/${EDGE_CLUSTER}`);
  await expect(code(page)).toContainText("gcp.edgecontainer.ClusterFleetArgs(");
  await form(page).selectOption("TypeScript");
  await expect(language("TypeScript")).toHaveAttribute("aria-pressed", "true");
});

test("gcp has TypedDicts from 7.30.0, and defaults to classes before", async ({ page }) => {
  await page.goto(`#/gcp/7.29.0/${EDGE_CLUSTER}?tab=declarations&lang=python`);
  await expect(page.getByRole("main")).toContainText("class ClusterControlPlaneEncryptionArgs:");
  await expect(form(page)).toHaveValue("python-classes");
  await expect(page.getByRole("main")).not.toContainText("ArgsDict");

  await page.goto(`#/gcp/7.30.2/${EDGE_CLUSTER}?tab=declarations&lang=python`);
  await expect(page.getByRole("main")).toContainText(
    "class ClusterControlPlaneEncryptionArgsDict(TypedDict):",
  );
  await expect(form(page)).toHaveValue("python");
});

test("many declarations come in batches, can be filtered, and link to their types", async ({
  page,
}) => {
  await page.goto("#/gcp/9.0.0/resources/container.Cluster?tab=declarations");
  await expect(page.getByRole("button", { name: /Show more \(\d+ left\)/ })).toBeAttached();
  await page.getByRole("searchbox", { name: "Filter declarations" }).fill("workload_pool");
  await page.getByRole("link", { name: "container.ClusterWorkloadIdentityConfig" }).click();
  await page.getByRole("link", { name: "Declarations" }).click();
  await expect(section(page, "As an input")).toContainText("workloadPool?: pulumi.Input<string>;");
  await expect(section(page, "As an output")).toContainText("workloadPool?: string;");
});

test("generated Python stands in where no example translates", async ({ page }) => {
  await page.goto("#/gcp/10.1.0/functions/compute.getZones?tab=examples&lang=python");
  await expect(section(page, "Generated Python")).toContainText("gcp.compute.get_zones_output(");
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`code and declarations pass axe in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto("#/gcp/9.0.0/resources/kms.CryptoKey?tab=declarations&pick=labels,gone");
    await expect(code(page).locator("span[style]").first()).toBeVisible();
    await expect(page.getByRole("searchbox", { name: "Filter declarations" })).toBeVisible();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}
