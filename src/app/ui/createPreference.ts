import { createStore } from "./createStore";

export interface Preference<T> {
  use: () => T;
  /** `remember: false` holds for this tab's visit alone. */
  set: (value: T, options?: { remember: boolean }) => void;
}

/** A remembered choice among fixed values, of which the first is the default. */
export function createPreference<T extends string>(
  name: string,
  values: readonly [T, ...T[]],
): Preference<T> {
  const key = `fieldguide.${name}`;
  const store = createStore<T>(values[0]);
  try {
    const stored = localStorage.getItem(key);
    store.set(values.find((value) => value === stored) ?? values[0]);
  } catch {
    // With storage blocked, the choice lasts as long as the page.
  }
  return {
    use: store.use,
    set(value, { remember } = { remember: true }) {
      store.set(value);
      try {
        if (remember) localStorage.setItem(key, value);
      } catch {
        // With storage blocked, the store alone holds the choice.
      }
    },
  };
}
