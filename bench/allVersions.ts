import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { listFiles } from "../src/acquire/files/folders";
import { measureFieldguide, usageText } from "./frame/measureProcess";
import { megabytes, type Row } from "./frame/Row";
import { localTarballs, newFolder } from "./frame/workspace";

export async function* rows(): AsyncGenerator<Row> {
  const tarballs = await localTarballs("*");
  const out = newFolder();
  const build = await measureFieldguide(["build", ...tarballs, "--out", out], newFolder());
  const cores = build.cpuSeconds / build.seconds;
  yield {
    work: `Build all ${tarballs.length} gcp versions, cold`,
    measured: `${usageText(build)}; ${cores.toFixed(1)} cores busy`,
    reach: { goal: "two cores, under 1.5 GB", holds: cores > 1.5 && build.peakBytes < 1.5e9 },
  };

  const paths = [...listFiles(out)];
  let [plain, gzipped] = [0, 0];
  for (const path of paths) {
    const bytes = readFileSync(join(out, path));
    plain += bytes.length;
    gzipped += gzipSync(bytes).length;
  }
  yield {
    work: "The size of that site",
    measured: `${megabytes(gzipped)} gzipped, ${megabytes(plain)} plain, ${paths.length} files`,
    reach: { goal: "at most 99 MB gzipped", holds: gzipped < 99.5e6 },
  };
}
