import { LRUCache } from "lru-cache";

/** A cache of the most recent results, for a long-running process. A failure is not kept. */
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
