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
/** The values that the current history entry was left with, if this is a return to it. */
let recalled: ReadonlyMap<string, unknown> | undefined;
/** The values that parts of the current page had when they were last shown, as on another tab. */
let keptInPage = new Map<string, unknown>();
/** The values with which each page was last left, by its path. */
const leftPages = new Map<string, ReadonlyMap<string, unknown>>();
let isResuming = false;
let isWatching = false;

/** Makes the next step a return, so that a link such as "All changes" finds its page as it was left. */
export function resumeNextPage(): void {
  isResuming = true;
  // The click may open a new tab instead, and so lead to no step here.
  setTimeout(() => (isResuming = false));
}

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
    // If Back was pressed again before this entry was drawn, it keeps its earlier values.
    const values = isArriving
      ? recalled
      : [...parts].map((part) => [part.name, part.read()] as const);
    leftEntries.set(left.state.__TSR_key, new Map(values));
    leftPages.set(left.pathname, new Map(values));
    const isSamePage = left.pathname === location.pathname;
    keptInPage = new Map(isSamePage ? [...keptInPage, ...(values ?? [])] : []);
    recalled = isResuming
      ? leftPages.get(location.pathname)
      : leftEntries.get(location.state.__TSR_key);
    isResuming = false;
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
  /** It is also restored when it comes back within its page, as a tab's content does. */
  isKeptInPage?: boolean;
}

function storeOf(name: string, isKeptInPage = false): ReadonlyMap<string, unknown> | undefined {
  return [recalled, isKeptInPage ? keptInPage : undefined].find((store) => store?.has(name));
}

/** `useState`, for what Back should restore, such as "show more". `name` is unique in its page. */
export function useRestoredState<T>(
  name: string,
  initial: T | (() => T),
  { onMountOnly, isKeptInPage }: RestoreOptions = {},
): [T, Dispatch<SetStateAction<T>>] {
  watch(useRouter());
  const store = storeOf(name, isKeptInPage);
  const [value, setValue] = useState(store ? (store.get(name) as T) : initial);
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
  { onMountOnly, isKeptInPage }: RestoreOptions = {},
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
      const store = storeOf(part.name, isKeptInPage);
      if (store) restore(store.get(part.name));
      parts.add(part);
      return () => {
        stop?.();
        parts.delete(part);
      };
    },
    [name, onMountOnly, isKeptInPage],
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
