import { useSyncExternalStore } from "react";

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
  const listeners = new Set<() => void>();
  let current = values[0];
  try {
    const stored = localStorage.getItem(key);
    current = values.find((value) => value === stored) ?? current;
  } catch {
    // With storage blocked, the choice lasts as long as the page.
  }
  const subscribe = (listener: () => void): (() => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    use: function usePreference() {
      return useSyncExternalStore(subscribe, () => current);
    },
    set(value, { remember } = { remember: true }) {
      current = value;
      for (const listener of listeners) listener();
      try {
        if (remember) localStorage.setItem(key, value);
      } catch {
        // As above.
      }
    },
  };
}
