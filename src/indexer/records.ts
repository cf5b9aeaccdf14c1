import { codeDigests } from "../acquire/cache/codeDigests";
import { cacheKey, type CacheKey, readRecord, writeRecord } from "../acquire/cache/entries";
import { LostBundle } from "./bundles";
import type { Jobs } from "./jobs/jobs";
import { runJob, type Work } from "./jobs/pool";

/** A result that the cache keeps. Its bundles may be pruned or damaged later; `repair` remakes them. */
export interface Kept<Result> {
  result: Result;
  wasCached: boolean;
  repair: () => Promise<unknown>;
}

export async function keptUnder<Result>(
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

/** Bundles that a job reads. `ready` writes those that nothing has needed so far. */
export interface Needed extends Pick<Kept<unknown>, "repair"> {
  ready?: () => Promise<unknown>;
}

export async function withNeeded<T>(
  needs: readonly Needed[],
  work: () => T | Promise<T>,
): Promise<T> {
  await Promise.all(needs.flatMap(({ ready }) => ready?.() ?? []));
  return withRepair(needs, work);
}

/** Runs a job that makes objects from those of other results, unless an earlier run did. */
export function derive<Kind extends "comparison" | "history" | "descriptions">(
  work: Work,
  kind: Kind,
  argument: Parameters<Jobs[Kind]>[0],
  needs: readonly Needed[],
): Promise<Kept<Awaited<ReturnType<Jobs[Kind]>>>> {
  const key = cacheKey(kind, codeDigests().site, argument);
  const parameters = [argument, key] as Parameters<Jobs[Kind]>;
  return keptUnder(key, () => withNeeded(needs, () => runJob(work, kind, ...parameters)));
}
