import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { dependencies } from "../package.json";
import { CODE_DIGESTS_PATH } from "../src/acquire/cache/codeDigests";
import { replaceFile } from "../src/acquire/files/folders";
import { PACKAGE_ROOT } from "../src/acquire/packageRoot";
import { digestJobs } from "./digestCode";

/** Every start loads these, and as hundreds of small files they took a tenth of a second. */
const BUNDLED = ["semver", "zod"];

const outdir = join(PACKAGE_ROOT, "lib/cli");

/** Bundles the CLI into lib/cli. Each lazy import stays a file of its own, for a quick start. */
export async function bundleCli(): Promise<void> {
  const { outputFiles } = await build({
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: { main: "src/cli/main.ts", worker: "src/indexer/jobs/worker.ts" },
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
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
