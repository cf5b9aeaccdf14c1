import { readFileSync } from "node:fs";
import { build } from "esbuild";
import type { CodeDigests } from "../src/acquire/cache/codeDigests";
import { digestOf } from "../src/acquire/cache/digestOf";
import { PACKAGE_ROOT } from "../src/acquire/packageRoot";

function installedVersion(specifier: string): string {
  const name = /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0];
  const manifest = readFileSync(`${PACKAGE_ROOT}/node_modules/${name}/package.json`, "utf8");
  return (JSON.parse(manifest) as { version: string }).version;
}

/** Changes with the code that an entry point reaches, and with the libraries that it imports. */
export async function digestCode(entryPoint: string): Promise<string> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: [entryPoint],
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
    minifyWhitespace: true,
    metafile: true,
    write: false,
  });
  const libraries = Object.values(metafile.outputs)
    .flatMap((output) => output.imports.map(({ path }) => path))
    .filter((path) => !path.startsWith("node:") && !path.startsWith("."));
  return digestOf(JSON.stringify([outputFiles[0]?.text, libraries.map(installedVersion)]));
}

export async function digestJobs(): Promise<CodeDigests> {
  const [version, site] = await Promise.all([
    digestCode("src/indexer/jobs/versionJobs.ts"),
    digestCode("src/indexer/jobs/siteJobs.ts"),
  ]);
  return { version, site };
}
