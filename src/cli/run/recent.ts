import { LRUCache } from "lru-cache";

/** gcp takes about 150 MB, so only a few versions are kept loaded. */
export const FEW_VERSIONS = { max: 6 };

/** A source stands for its record as long as the list that a tag or a range is looked up in. */
export const FRESH_RECORDS = { max: 100, ttl: 5 * 60_000 };

/** Keeps what was made most recently, for a process that is asked again. A failure is not kept. */
export function recent<Value extends object>(limits: {
  max: number;
  ttl?: number;
}): (key: string, make: () => Promise<Value>) => Promise<Value> {
  const made = new LRUCache<string, Value, () => Promise<Value>>({
    ...limits,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: make }) => make(),
  });
  return (key, make) => made.forceFetch(key, { context: make });
}
