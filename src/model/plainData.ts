/** Deep equality of JSON data, in which a key that holds `undefined` counts as absent. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  const [left, right] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  for (const key in left) if (!sameData(left[key], right[key])) return false;
  for (const key in right) if (left[key] === undefined && right[key] !== undefined) return false;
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
