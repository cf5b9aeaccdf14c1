import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { digestOf } from "./digestOf";

// This file runs only from source. The CLI's bundle holds the values it exports in its place.

const root = fileURLToPath(new URL("../../..", import.meta.url));

function installedVersion(specifier: string): string {
  const name = /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0];
  const manifest = readFileSync(`${root}/node_modules/${name}/package.json`, "utf8");
  return (JSON.parse(manifest) as { version: string }).version;
}

/** Changes with the code that an entry point reaches, and with the libraries that it imports. */
async function digestCode(entryPoint: string): Promise<string> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [entryPoint],
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
    // Readers have digests of their own, which the index's keys include.
    external: ["*/readInput"],
    minifyWhitespace: true,
    metafile: true,
    write: false,
  });
  const libraries = Object.values(metafile.outputs)
    .flatMap((output) => output.imports.map(({ path }) => path))
    .filter((path) => !path.startsWith("node:") && !path.startsWith("."));
  return digestOf(JSON.stringify([outputFiles[0]?.text, libraries.map(installedVersion)]));
}

const [sdk, schema, indexer] = await Promise.all([
  digestCode("src/read/readSdkInput.ts"),
  digestCode("src/read/readSchemaInput.ts"),
  digestCode("src/build/site/indexJobs.ts"),
]);

/** Part of every cache key, so that changed code never serves what its predecessor made. */
export const codeDigests = { sdk, schema, indexer };
