import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findReleases } from "../../src/acquire/registry/findReleases";
import { loadTarball } from "../../src/acquire/registry/loadTarball";

const root = mkdtempSync(join(tmpdir(), "fieldguide-bench-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));

/** An empty folder that lasts until the benchmark ends. */
export function newFolder(): string {
  return mkdtempSync(join(root, "work-"));
}

/** Local copies of the gcp tarballs in a range, oldest first, so that no download is timed. */
export async function gcpTarballs(range: string): Promise<string[]> {
  const folder = newFolder();
  const paths: string[] = [];
  for (const release of await findReleases("@pulumi/gcp", range)) {
    const path = join(folder, `gcp-${release.version}.tgz`);
    writeFileSync(path, await loadTarball(release));
    paths.push(path);
  }
  return paths;
}
