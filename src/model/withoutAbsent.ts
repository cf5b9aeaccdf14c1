/** Leaves out the keys that hold `undefined`, so that a model equals what its JSON gives back. */
export function withoutAbsent<const T extends object>(object: T): T {
  const present: Partial<T> = {};
  for (const key in object) {
    if (object[key] !== undefined) present[key] = object[key];
  }
  return present as T;
}
