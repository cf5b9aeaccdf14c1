import { launchFieldguide, whenIndexed } from "../scripts/startFieldguide";
import { entryAt } from "../src/format/graph/textColumn";
import type { Manifest } from "../src/format/manifest";
import { objectPath, SITE_INDEX_PATH, type SiteIndex } from "../src/format/siteIndex";
import { medianRun } from "./frame/medianRun";
import { seconds, times, type Row } from "./frame/Row";
import { newFolder } from "./frame/workspace";

/** From starting the process until it has served a member's file, and until every version is there. */
async function measureStart(cache: string): Promise<{ firstSeconds: number; seconds: number }> {
  const startedAt = performance.now();
  const elapsed = (): number => (performance.now() - startedAt) / 1000;
  const server = await launchFieldguide([], { env: { ...process.env, FIELDGUIDE_CACHE: cache } });
  const get = async <T>(path: string): Promise<T> =>
    (await fetch(server.url + path)).json() as Promise<T>;
  const newest = entryAt(entryAt((await get<SiteIndex>(SITE_INDEX_PATH)).packages, 0).versions, 0);
  const { modules } = await get<Manifest>(objectPath(newest.manifest));
  await get(objectPath(entryAt(entryAt(modules, 0).members, 0).file));
  const firstSeconds = elapsed();
  await whenIndexed(server);
  server.child.kill();
  if (server.log().includes("Skipping")) throw new Error(server.log());
  return { firstSeconds, seconds: elapsed() };
}

export async function* rows(): AsyncGenerator<Row> {
  const cache = newFolder();
  const cold = await measureStart(cache);
  yield {
    work: "Serve the default catalog, cold, downloads included",
    measured: seconds(cold.seconds),
    reach: { goal: "under 60 s", holds: cold.seconds < 60 },
  };
  const share = cold.firstSeconds / cold.seconds;
  yield {
    work: "Its first usable page",
    measured: `${seconds(cold.firstSeconds)}: ${share.toFixed(2)} of the time`,
    baseline: `Every version: ${seconds(cold.seconds)}`,
    reach: { goal: "a quarter", holds: share <= 0.25 },
  };
  const warm = await medianRun(5, () => measureStart(cache));
  yield {
    work: "Start again with nothing changed",
    measured: `${seconds(warm.seconds)}: ${times(cold.seconds / warm.seconds)} faster`,
    baseline: `The cold start: ${seconds(cold.seconds)}`,
    reach: { goal: "under 1.5 s", holds: warm.seconds < 1.5 },
  };
}
