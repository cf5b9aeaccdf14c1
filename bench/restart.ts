import { startFieldguide } from "../scripts/startFieldguide";
import { SITE_INDEX_PATH } from "../src/format/siteIndex";
import { measureFieldguide, usageText } from "./frame/measureProcess";
import { medianRun } from "./frame/medianRun";
import { seconds, times, type Row } from "./frame/Row";
import { gcpTarballs, newFolder } from "./frame/workspace";

/** From starting the process until it has served the index of the default catalog. */
async function measureStart(cache: string): Promise<{ seconds: number }> {
  const startedAt = performance.now();
  const server = await startFieldguide([], { env: { ...process.env, FIELDGUIDE_CACHE: cache } });
  await (await fetch(server.url + SITE_INDEX_PATH)).json();
  const elapsed = (performance.now() - startedAt) / 1000;
  server.child.kill();
  if (server.log().includes("Skipping")) throw new Error(server.log());
  return { seconds: elapsed };
}

async function* startRows(): AsyncGenerator<Row> {
  const cache = newFolder();
  const cold = await measureStart(cache);
  yield {
    work: "Serve the default catalog, cold, downloads included",
    measured: seconds(cold.seconds),
    reach: { goal: "under 60 s", holds: cold.seconds < 60 },
  };
  const warm = await medianRun(5, () => measureStart(cache));
  yield {
    work: "Start again with nothing changed",
    measured: `${seconds(warm.seconds)}: ${times(cold.seconds / warm.seconds)} faster`,
    baseline: `The cold start: ${seconds(cold.seconds)}`,
    reach: { goal: "under 1.5 s", holds: warm.seconds < 1.5 },
  };
}

async function addOneRow(): Promise<Row> {
  const tarballs = await gcpTarballs("8.22.0 || 8.25.0 || 8.41.1 || 9.0.0 || 9.37.0 || 10.1.0");
  const full = await measureFieldguide(["build", ...tarballs, "--out", newFolder()], newFolder());
  const [out, cache] = [newFolder(), newFolder()];
  await measureFieldguide(["build", ...tarballs.slice(0, -1), "--out", out], cache);
  const added = await measureFieldguide(["build", ...tarballs, "--out", out], cache);
  const read = added.stderr.split("(indexed)").length - 1;
  return {
    work: "Add gcp 10.1.0 to a site of five versions",
    measured: `${usageText(added)}; versions read: ${read}`,
    baseline: `The full build: ${usageText(full)}`,
    reach: { goal: "only that version is parsed", holds: read === 1 },
  };
}

export async function* rows(): AsyncGenerator<Row> {
  yield* startRows();
  yield await addOneRow();
}
