import { setImmediate } from "node:timers/promises";
import pLimit from "p-limit";
import { codeDigests } from "../acquire/cache/codeDigests";
import { cacheKey, readRecord, writeRecord, type CacheKey } from "../acquire/cache/entries";
import { openSource, type Input } from "../acquire/openSource";
import type { PinnedSource } from "../acquire/source";
import { entryAt } from "../format/graph/textColumn";
import type { ObjectId } from "../format/siteIndex";
import { READERS } from "../read/readers";
import { tablesDigest } from "../read/rules/table/RulesTable";
import type { Settings } from "../read/settings";
import { LostBundle, type LinkedVersion } from "./bundles";
import { runJob, WORKER_COUNT } from "./jobs/pool";
import type { Bundled } from "./jobs/siteJobs";
import type { PartsRequest, VersionRecord } from "./jobs/versionJobs";
import type { Jobs } from "./jobs/worker";

/** A result that the cache keeps. Its bundles may be pruned or damaged later; `repair` remakes them. */
export interface Kept<Result> {
  result: Result;
  wasCached: boolean;
  repair: () => Promise<unknown>;
}

async function keptUnder<Result>(
  key: CacheKey,
  make: (isRepair: boolean) => Promise<Result>,
): Promise<Kept<Result>> {
  const cached = readRecord<Result>(key);
  const result = cached ?? (await make(false));
  if (!cached) writeRecord(key, result);
  let repairing: Promise<unknown> | undefined;
  const repair = (): Promise<unknown> =>
    (repairing ??= make(true).finally(() => (repairing = undefined)));
  return { result, wasCached: cached !== undefined, repair };
}

/** Does something with the bundles of some results, and once more if one had to be made again. */
export async function withRepair<T>(
  sources: readonly Pick<Kept<unknown>, "repair">[],
  work: () => T | Promise<T>,
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof LostBundle)) throw error;
    await Promise.all(sources.map(({ repair }) => repair()));
    return work();
  }
}

/** A compressed SDK above this size takes most of a gigabyte to read, as azure-native does. */
const HEAVY_TARBALL_BYTES = 8_000_000;
const oneAtATime = pLimit(1);

/** How many versions want workers. One that is alone gets them all. */
let versionsUnderway = 0;

async function readVersion(
  request: Omit<PartsRequest, "share">,
  shares: number,
): Promise<VersionRecord> {
  const { input, isWhole, isRepair } = request;
  const results = await Promise.all(
    Array.from({ length: shares }, (_, own) =>
      runJob(input.label, "parts", { ...request, share: [own, shares] }),
    ),
  );
  const { info } = entryAt(results, 0);
  // Back in the parts' own order, so that the record is the same for any number of workers.
  const keys = results
    .flatMap((result, own) =>
      (result.keys ?? []).map((key, at) => ({ key, at: at * shares + own })),
    )
    .sort((a, b) => a.at - b.at)
    .map(({ key }) => key);
  try {
    const isComplete = results.every((result) => result.keys);
    const record = isComplete && (await runJob(input.label, "link", { info, keys, isWhole }));
    return record || (await readVersion({ ...request, isWhole: true }, 1));
  } catch (error) {
    if (isRepair || !(error instanceof LostBundle)) throw error;
    return readVersion({ ...request, isRepair: true }, shares);
  }
}

async function makeVersion(
  { load, ...located }: Input,
  settings: Settings,
  isRepair: boolean,
): Promise<VersionRecord> {
  const isBackwards = versionsUnderway++ % 2 === 1;
  try {
    const { content, keep } = await load();
    const isHeavy = !(content instanceof Map) && content.length > HEAVY_TARBALL_BYTES;
    const read = (): Promise<VersionRecord> => {
      const free = isHeavy ? WORKER_COUNT : Math.floor(WORKER_COUNT / versionsUnderway);
      const shares = READERS[located.origin].splits ? Math.max(free, 1) : 1;
      return readVersion(
        { input: { ...located, content }, settings, isBackwards, isWhole: false, isRepair },
        shares,
      );
    };
    // Versions that were asked for together get to count themselves first.
    await setImmediate();
    const record = await (isHeavy ? oneAtATime(read) : read());
    keep();
    return record;
  } finally {
    versionsUnderway--;
  }
}

/** The one record of a version, from which every command and every site works. */
export async function versionRecord(
  source: PinnedSource,
  settings: Settings,
): Promise<Kept<VersionRecord>> {
  let opened: Input | undefined = await openSource(source);
  const rules = [tablesDigest(), { ...settings, provider: settings.provider?.key }];
  const key = cacheKey("version", codeDigests().version, opened.key, opened.version, rules);
  const kept = await keptUnder(key, async (isRepair) =>
    makeVersion(opened ?? (await openSource(source)), settings, isRepair),
  );
  // A file's bytes are not held for a repair that will seldom come.
  opened = undefined;
  return kept;
}

type SiteJob = Exclude<keyof Jobs, "parts" | "link">;

/** Runs a job that makes objects from those of other results, unless an earlier run did. */
export function derive<Kind extends SiteJob>(
  label: string,
  kind: Kind,
  argument: Parameters<Jobs[Kind]>[0],
  sources: readonly Kept<unknown>[],
): Promise<Kept<Awaited<ReturnType<Jobs[Kind]>>>> {
  const key = cacheKey(kind, codeDigests().site, argument);
  const parameters = [argument, key] as Parameters<Jobs[Kind]>;
  return keptUnder(key, () => withRepair(sources, () => runJob(label, kind, ...parameters)));
}

export function linkedVersionOf({ result: { entry, linked } }: Kept<VersionRecord>): LinkedVersion {
  return { entry, linked };
}

export function comparisonRecord(
  before: Kept<VersionRecord>,
  after: Kept<VersionRecord>,
): Promise<Kept<Bundled<ObjectId>>> {
  const label = `Comparing ${after.result.info.name} ${before.result.entry.version} and ${after.result.entry.version}`;
  return derive(
    label,
    "comparison",
    [linkedVersionOf(before), linkedVersionOf(after)],
    [before, after],
  );
}
