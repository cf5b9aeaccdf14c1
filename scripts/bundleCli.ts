import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import writeFileAtomic from "write-file-atomic";
import { codeDigests } from "../src/acquire/cache/codeDigests";

const root = join(import.meta.dirname, "..");
const outdir = join(root, "lib/cli");

const inlineCodeDigests: Plugin = {
  name: "inline-code-digests",
  setup(bundler) {
    bundler.onLoad({ filter: /codeDigests\.ts$/ }, () => ({
      contents: `export const codeDigests = ${JSON.stringify(codeDigests)};`,
    }));
  },
};

/** Bundles the CLI into lib/cli. Each lazy import stays a file of its own, for a quick start. */
export async function bundleCli(): Promise<void> {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: { main: "src/cli/main.ts", indexWorker: "src/build/site/indexWorker.ts" },
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
    plugins: [inlineCodeDigests],
    write: false,
  });
  // Files are replaced one by one, since a test may be running the CLI meanwhile.
  await mkdir(outdir, { recursive: true });
  const before = (await readdir(outdir)).map((name) => join(outdir, name));
  for (const { path, text } of outputFiles) await writeFileAtomic(path, text, { fsync: false });
  const current = new Set(outputFiles.map(({ path }) => path));
  for (const path of before) if (!current.has(path)) await rm(path, { force: true });
}
