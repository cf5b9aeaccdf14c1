import { defineConfig } from "vitest/config";

const INSTALL_TESTS = "test/install.test.ts";

export default defineConfig(({ mode }) => ({
  test: {
    // Installing takes minutes, so those tests have a run of their own.
    include:
      mode === "install" ? [INSTALL_TESTS] : ["{src,test}/**/*.test.{ts,tsx}", `!${INSTALL_TESTS}`],
    globalSetup: "test/support/globalSetup.ts",
    // Suites on real packages download and read them when the cache is cold.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
}));
