import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadTarball } from "../../src/acquire/registry/cachedDownloads";
import { findReleases } from "../../src/acquire/registry/findReleases";

const root = mkdtempSync(join(tmpdir(), "fieldguide-bench-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));

/** An empty folder that lasts until the benchmark ends. */
export function newFolder(): string {
  return mkdtempSync(join(root, "work-"));
}

/** Local copies of the tarballs in a range, oldest first, so that no download is timed. */
export async function localTarballs(range: string, name = "gcp"): Promise<string[]> {
  const folder = newFolder();
  const paths: string[] = [];
  for (const release of await findReleases(`@pulumi/${name}`, range)) {
    const path = join(folder, `${name}-${release.version}.tgz`);
    const { bytes, keep } = await loadTarball(release);
    keep();
    writeFileSync(path, bytes);
    paths.push(path);
  }
  return paths;
}
