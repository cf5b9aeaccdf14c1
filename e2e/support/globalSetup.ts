import { execSync } from "node:child_process";
import { join } from "node:path";
import { hostSite } from "../../scripts/hostSite";
import { buildSite } from "./buildSite";

const root = join(import.meta.dirname, "../..");

const SOURCES = [
  ...["1.0.0", "2.0.0"].map((version) => join(root, `schema-data/sample-${version}.yaml`)),
  "random@4.21.1",
  ...["7.29.0", "7.30.2", "8.41.1", "9.0.0", "10.1.0"].map((version) => `gcp@${version}`),
];

export default async function globalSetup() {
  // A site that is already running, such as `npm run dev`.
  if (process.env.E2E_SITE_URL) return;
  execSync("npm run -s compile", { cwd: root, stdio: "inherit" });
  // Kept between runs, since a build writes only what has changed.
  const folder = join(root, "lib/e2e-site");
  buildSite(SOURCES, folder);
  const site = await hostSite(folder);
  process.env.E2E_SITE_URL = site.url;
  return site.close;
}
