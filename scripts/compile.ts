// Compiles the CLI and the app into lib/, unless nothing has changed since it last did.
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { digestOf } from "../src/acquire/cache/digestOf";
import { listFiles } from "../src/acquire/files/folders";

const root = join(import.meta.dirname, "..");
const stampFile = join(root, "lib/stamp");

function stampOfSources(): string {
  const paths = [
    ...["src/", "public/", "scripts/"].flatMap((folder) => [...listFiles(root, folder)]),
    ...["index.html", "vite.config.ts", "package.json", "package-lock.json"],
  ];
  return digestOf(JSON.stringify(paths.map((path) => [path, statSync(join(root, path)).ctimeMs])));
}

const stamp = stampOfSources();
const outputs = [stampFile, join(root, "lib/cli/main.js"), join(root, "lib/app/index.html")];
if (!outputs.every(existsSync) || readFileSync(stampFile, "utf8") !== stamp) {
  const { bundleCli } = await import("./bundleCli");
  const { build } = await import("vite");
  await bundleCli();
  await build({ root, logLevel: "warn" });
  writeFileSync(stampFile, stamp);
}
