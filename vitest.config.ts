import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,test}/**/*.test.{ts,tsx}"],
    globalSetup: "test/support/globalSetup.ts",
    // Suites on real packages download and read them when the cache is cold.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
