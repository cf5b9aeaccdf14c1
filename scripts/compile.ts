// Compiles the CLI and the app into lib/, each unless nothing that it uses has changed.
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { digestOf } from "../src/acquire/cache/digestOf";
import { listFiles } from "../src/acquire/files/folders";
import { PACKAGE_ROOT } from "../src/acquire/packageRoot";

interface Target {
  output: string;
  /** Source that it does not use. */
  ignores: RegExp;
  compile: () => Promise<unknown>;
}

const TARGETS: Record<string, Target> = {
  cli: {
    output: "lib/cli/main.js",
    ignores: /^src\/app\//,
    compile: async () => (await import("./bundleCli")).bundleCli(),
  },
  app: {
    output: "lib/app/index.html",
    ignores: /^src\/(cli|service|indexer\/(jobs|site)|read\/npm)\//,
    compile: async () => (await import("vite")).build({ root: PACKAGE_ROOT, logLevel: "warn" }),
  },
};

const sources = [
  ...["src/", "public/", "scripts/"].flatMap((folder) => [...listFiles(PACKAGE_ROOT, folder)]),
  ...["index.html", "vite.config.ts", "package.json", "package-lock.json"],
].filter((path) => !path.includes(".test."));

for (const [name, { output, ignores, compile }] of Object.entries(TARGETS)) {
  const used = sources.filter((path) => !ignores.test(path));
  const stamp = digestOf(
    ...used.map((path) => `${path} ${statSync(join(PACKAGE_ROOT, path)).ctimeMs}`),
  );
  const stampFile = join(PACKAGE_ROOT, `lib/${name}.stamp`);
  const isBuilt = existsSync(join(PACKAGE_ROOT, output)) && existsSync(stampFile);
  if (isBuilt && readFileSync(stampFile, "utf8") === stamp) continue;
  await compile();
  writeFileSync(stampFile, stamp);
}
