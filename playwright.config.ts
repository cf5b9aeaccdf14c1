import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/chromiumOptions";

/** `npm test` runs these files, and each other page's main tests. The rest take minutes. */
const MAIN = /(?:browse|budgets|failures|hostileText|openSchema|tree)\.spec|@main/;

export default defineConfig({
  testDir: "e2e",
  projects: [
    { name: "main", grep: MAIN },
    { name: "proofs", grepInvert: MAIN },
  ],
  globalSetup: "./e2e/support/globalSetup.ts",
  forbidOnly: Boolean(process.env.CI),
  // The report names a test that passed only on its second try.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  workers: "100%",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
    screenshot: "only-on-failure",
    launchOptions: chromiumOptions(),
  },
});
