import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { findPypiReleases } from "../src/acquire/pypi/findPypiReleases";
import { loadTarball } from "../src/acquire/registry/cachedDownloads";
import { times, type Row } from "./frame/Row";
import { measureFieldguide, type Usage, usageText } from "./frame/measureProcess";
import { medianRun } from "./frame/medianRun";
import { localTarballs, newFolder } from "./frame/workspace";

async function localWheel(version: string): Promise<string> {
  const path = join(newFolder(), "gcp.whl");
  for (const release of await findPypiReleases("pulumi-gcp", version, false)) {
    const { bytes, keep } = await loadTarball(release);
    keep();
    writeFileSync(path, bytes);
  }
  return path;
}

export async function* rows(): AsyncGenerator<Row> {
  const [[tarball = ""], wheel] = [await localTarballs("10.1.0"), await localWheel("10.1.0")];

  async function row(
    work: string,
    argsFor: (source: string) => string[],
    most: number,
  ): Promise<Row> {
    const cold = (source: string): Promise<Usage> =>
      medianRun(3, () => measureFieldguide(argsFor(source), newFolder()));
    const [own, baseline] = [await cold(wheel), await cold(tarball)];
    const ratio = own.seconds / baseline.seconds;
    return {
      work: `${work} from gcp 10.1.0's wheel`,
      measured: `${usageText(own)}: ${times(ratio)} the time`,
      baseline: `From its tarball: ${usageText(baseline)}`,
      reach: {
        goal: `at most ${most}×, under 700 MB`,
        holds: ratio <= most && own.peakBytes < 700e6,
      },
    };
  }

  yield row(
    "Cold `show` of a field",
    (source) => ["show", source, "sql.DatabaseInstance", "settings.ipConfiguration.sslMode"],
    1,
  );
  yield row("Cold build", (source) => ["build", source, "--out", newFolder()], 2);
}
