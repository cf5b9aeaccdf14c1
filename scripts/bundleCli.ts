import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { CODE_DIGESTS_PATH } from "../src/acquire/cache/codeDigests";
import { replaceFile } from "../src/acquire/files/folders";
import { PACKAGE_ROOT } from "../src/acquire/packageRoot";
import { digestJobs } from "./digestCode";

/** The rest is bundled, since finding and scanning a library's files takes longer than a warm command. */
const INSTALLED = ["@modelcontextprotocol/server", "npm-registry-fetch", "proper-lockfile"];

/** Bundled CommonJS code asks for Node's own modules through it. */
const REQUIRE =
  'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);';

const outdir = join(PACKAGE_ROOT, "lib/cli");

/** Bundles the CLI into lib/cli. Each lazy import stays a file of its own, for a quick start. */
export async function bundleCli(): Promise<void> {
  const { outputFiles } = await build({
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: {
      main: "src/cli/main.ts",
      worker: "src/indexer/jobs/worker.ts",
      projectWorker: "src/cli/serve/projectWorker.ts",
    },
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    external: INSTALLED,
    mainFields: ["module", "main"],
    banner: { js: REQUIRE },
    minifyWhitespace: true,
    lineLimit: 200,
    write: false,
  });
  const files = new Map(outputFiles.map(({ path, contents }) => [path, contents]));
  files.set(CODE_DIGESTS_PATH, Buffer.from(JSON.stringify(await digestJobs())));
  // Files are replaced one by one, since a test may be running the CLI meanwhile.
  for (const [path, bytes] of files) replaceFile(path, bytes);
  for (const path of readdirSync(outdir).map((name) => join(outdir, name))) {
    if (!files.has(path)) rmSync(path, { force: true });
  }
}
