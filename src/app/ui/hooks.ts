import { useCallback, useEffect, useEffectEvent, useSyncExternalStore } from "react";

function isTyping(target: EventTarget | null): boolean {
  const typingPlaces = "input:not([type=checkbox]), textarea, select, dialog";
  return target instanceof Element && target.closest(typingPlaces) !== null;
}

/** `"/"` is a bare key, which is left alone while typing; `"mod+k"` is Ctrl or Cmd with a key. */
export function useHotkey(hotkey: string, action: () => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const modified = event.ctrlKey || event.metaKey;
    const pressed = modified ? `mod+${event.key.toLowerCase()}` : event.key;
    if (pressed !== hotkey || event.altKey || event.defaultPrevented) return;
    if (!modified && isTyping(event.target)) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}

export function useMediaQuery(query: string): boolean {
  const subscribe = useCallback(
    (listener: () => void) => {
      const media = matchMedia(query);
      media.addEventListener("change", listener);
      return () => media.removeEventListener("change", listener);
    },
    [query],
  );
  return useSyncExternalStore(subscribe, () => matchMedia(query).matches);
}
