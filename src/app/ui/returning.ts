import {
  useRouter,
  type AnyRouter,
  type HistoryLocation,
  type RouterHistory,
} from "@tanstack/react-router";
import {
  useCallback,
  useEffect,
  useEffectEvent,
  useState,
  type Dispatch,
  type RefCallback,
  type SetStateAction,
} from "react";
import { scrollPlaceOf, scrollWhenAble, type ScrollPlace } from "./scrollPlace";

// Back and Forward return to a page as it was left. Each part of a page that has something to
// restore is read when its history entry is left, and is given that value when the entry returns.

interface Part {
  name: string;
  read: () => unknown;
  restore?: (value: unknown) => void;
}

const parts = new Set<Part>();
const returnListeners = new Set<(left: HistoryLocation) => void>();
const leftEntries = new Map<string | undefined, Map<string, unknown>>();
/** What the current entry was left with, if it is a return. */
let recalled: ReadonlyMap<string, unknown> | undefined;
let isWatching = false;

function watch(router: AnyRouter): void {
  if (isWatching) return;
  isWatching = true;
  const history = router.history as RouterHistory;
  let current = history.location;
  let isArriving = false;

  const stamp = (): void => {
    // An address typed by hand has no key yet. The router patches the instance's method, and
    // would take this for a navigation.
    if (window.history.state === null)
      History.prototype.replaceState.call(window.history, history.location.state, "");
  };
  stamp();
  history.subscribe(({ location, action }) => {
    const left = current;
    current = location;
    if (action.type === "REPLACE") {
      if (!isArriving) recalled = undefined;
      return;
    }
    if (action.type !== "PUSH") stamp();
    // An entry that was passed before it was drawn keeps what it had.
    const values = isArriving
      ? recalled
      : [...parts].map((part) => [part.name, part.read()] as const);
    leftEntries.set(left.state.__TSR_key, new Map(values));
    recalled = leftEntries.get(location.state.__TSR_key);
    isArriving = true;
    if (recalled) for (const listener of returnListeners) listener(left);
  });
  router.subscribe("onResolved", () => {
    if (!isArriving) return;
    isArriving = false;
    for (const part of parts) if (recalled?.has(part.name)) part.restore?.(recalled.get(part.name));
  });
}

interface RestoreOptions {
  /** Steps within the page leave it as it is; only a return from elsewhere restores it. */
  onMountOnly?: boolean;
}

/** `useState`, for what Back should restore, such as "show more". `name` is unique in its page. */
export function useRestoredState<T>(
  name: string,
  initial: T | (() => T),
  { onMountOnly }: RestoreOptions = {},
): [T, Dispatch<SetStateAction<T>>] {
  watch(useRouter());
  const [value, setValue] = useState(recalled?.has(name) ? (recalled.get(name) as T) : initial);
  const read = useEffectEvent(() => value);
  useEffect(() => {
    const restore = (old: unknown): void => setValue(old as T);
    const part: Part = { name, read: () => read(), restore: onMountOnly ? undefined : restore };
    parts.add(part);
    return () => void parts.delete(part);
  }, [name, onMountOnly]);
  return [value, setValue];
}

/** A ref for an element that scrolls, whose position Back restores. `name` is unique in its page. */
export function useRestoredScroll(
  name: string,
  { onMountOnly }: RestoreOptions = {},
): RefCallback<HTMLElement> {
  watch(useRouter());
  return useCallback(
    (element: HTMLElement | null) => {
      if (!element) return;
      let stop: (() => void) | undefined;
      const restore = (place: unknown): void => {
        stop?.();
        stop = scrollWhenAble(element, place as ScrollPlace);
      };
      const part: Part = {
        name: `scroll of ${name}`,
        read: () => scrollPlaceOf(element),
        restore: onMountOnly ? undefined : restore,
      };
      if (recalled?.has(part.name)) restore(recalled.get(part.name));
      parts.add(part);
      return () => {
        stop?.();
        parts.delete(part);
      };
    },
    [name, onMountOnly],
  );
}

/** Calls back when Back or Forward has changed the URL, before the page follows it. */
export function useOnReturn(onReturn: (left: HistoryLocation) => void): void {
  watch(useRouter());
  const notify = useEffectEvent(onReturn);
  useEffect(() => {
    const listener = (left: HistoryLocation): void => notify(left);
    returnListeners.add(listener);
    return () => void returnListeners.delete(listener);
  }, []);
}
