import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { BINARY } from "../scripts/startFieldguide";
import { PACKAGE_ROOT } from "../src/acquire/packageRoot";
import { seconds, times, type Row } from "./frame/Row";
import { medianRun } from "./frame/medianRun";
import { localTarballs, newFolder } from "./frame/workspace";
import { NODE, writeProject } from "./frame/writeProject";

/** The median time of a program. It is started bare, since reporting its usage would slow a short run. */
async function secondsOf(
  runs: number,
  program: string,
  args: string[],
  cache = newFolder,
): Promise<number> {
  const median = await medianRun(runs, () => {
    const env = { ...process.env, FIELDGUIDE_CACHE: cache() };
    const startedAt = performance.now();
    execFileSync(program, args, { env, stdio: ["ignore", "ignore", "pipe"] });
    return Promise.resolve({ seconds: (performance.now() - startedAt) / 1000 });
  });
  return median.seconds;
}

interface Baseline {
  name: string;
  time: number;
}

async function row(
  work: string,
  args: string[],
  { name, time }: Baseline,
  most: number,
  cache?: () => string,
): Promise<Row> {
  const own = await secondsOf(5, process.execPath, [BINARY, ...args], cache);
  return {
    work,
    measured: `${seconds(own)}: ${times(own / time)} the time`,
    baseline: `${name}: ${seconds(time)}`,
    reach: { goal: `at most ${most}×`, holds: own / time <= most },
  };
}

async function listing(tarballs: string[]): Promise<Baseline> {
  let time = 0;
  for (const tarball of tarballs) time += await secondsOf(5, "tar", ["-tzf", tarball]);
  return { name: "`tar -tzf`", time };
}

export async function* rows(): AsyncGenerator<Row> {
  const [older = "", newer = "", latest = ""] = await localTarballs("8.41.1 || 9.0.0 || 10.1.0");
  const tar = await listing([latest]);
  const show = ["show", latest, "sql.DatabaseInstance", "settings.ipConfiguration.sslMode"];
  yield row("Cold `show` of a field", show, tar, 7);
  yield row(
    "Cold `show` of the most used resource, in Python",
    ["show", latest, "compute.Network", "--lang", "python"],
    tar,
    7,
  );
  yield row("Cold `snippet`", ["snippet", latest, "storage.Bucket", "--fields", "typical"], tar, 7);
  const check = ["check", writeProject(NODE, 5), "--from", older, "--to", newer];
  yield row("Cold `check` of a small project", check, await listing([older, newer]), 6);

  const node = { name: "`node -e 0`", time: await secondsOf(9, process.execPath, ["-e", "0"]) };
  const cache = newFolder();
  yield row("Warm `show`", show, node, 4, () => cache);
  const schemas = ["4.11.2", "5.0.0"].map((version) =>
    join(PACKAGE_ROOT, `../shared/corpus/schemas/docker/${version}.json`),
  );
  const work = "Cold `diff` of two docker schemas";
  yield schemas.every(existsSync)
    ? row(work, ["diff", ...schemas], node, 4)
    : { work, measured: "Skipped, because ../shared/corpus is not there" };
}
