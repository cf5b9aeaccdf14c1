/** Deep equality of JSON data, in which a key that holds `undefined` counts as absent. */
export function sameData(a: unknown, b: unknown, exceptKey?: string): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  const [left, right] = [a as Record<string, unknown>, b as Record<string, unknown>];
  for (const key in left) if (key !== exceptKey && !sameData(left[key], right[key])) return false;
  for (const key in right) if (right[key] !== undefined && left[key] === undefined) return false;
  return true;
}

/** Leaves out the keys that hold `undefined`, so that a model equals what its JSON gives back. */
export function withoutAbsent<const T extends object>(object: T): T {
  const present: Partial<T> = {};
  for (const key in object) {
    if (object[key] !== undefined) present[key] = object[key];
  }
  return present as T;
}

/** The value under a key, which is made and kept if the map has none. */
export function getOrMake<Key, Value>(
  map: { get: (key: Key) => Value | undefined; set: (key: Key, value: Value) => unknown },
  key: Key,
  make: (key: Key) => Value,
): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make(key)));
  return value;
}

/** Groups items by key, in the order in which the keys first appear. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The value at a path of keys in parsed data, whatever shape the data turns out to have. */
export function dig(data: unknown, ...keys: (string | number)[]): unknown {
  return keys.reduce<unknown>(
    (at, key) =>
      typeof at === "object" && at !== null && Object.hasOwn(at, key)
        ? (at as Record<string, unknown>)[key]
        : undefined,
    data,
  );
}

export function textAt(data: unknown, ...keys: (string | number)[]): string | undefined {
  const value = dig(data, ...keys);
  return typeof value === "string" ? value : undefined;
}

export function entriesAt(data: unknown, ...keys: string[]): [string, unknown][] {
  const value = dig(data, ...keys);
  return typeof value === "object" && value !== null ? Object.entries(value) : [];
}
