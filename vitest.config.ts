import { defineConfig } from "vitest/config";

const INSTALL_TESTS = "test/install.test.ts";

const TESTS_BY_MODE: Partial<Record<string, string[]>> = {
  // Installing takes minutes, so those tests have a run of their own.
  install: [INSTALL_TESTS],
  // They hold whole real packages against an oracle, and take minutes too.
  proofs: ["test/**/*.proof.ts"],
  // Those beside the source download nothing and start no browser.
  quick: ["src/**/*.test.{ts,tsx}"],
};

export default defineConfig(({ mode }) => ({
  test: {
    include: TESTS_BY_MODE[mode] ?? ["{src,test}/**/*.test.{ts,tsx}", `!${INSTALL_TESTS}`],
    globalSetup: "test/support/globalSetup.ts",
    // Tests of timeouts and locks mostly wait, and another worker fills that time.
    maxWorkers: mode === "test" ? "150%" : "100%",
    // Suites on real packages download and read them when the cache is cold.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
}));
