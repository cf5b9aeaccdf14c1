import { useSyncExternalStore } from "react";
import type { Stack } from "../../../model/stack";
import type { LoadedStack } from "../../data/compareQuery";

// In this module's memory alone, so that it outlasts a change of page and nothing else.
let loaded: LoadedStack | undefined;
let loads = 0;
const listeners = new Set<() => void>();

export function setLoadedStack(given: { label: string; stack: Stack } | undefined): void {
  loaded = given && { ...given, id: ++loads };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useLoadedStack(): LoadedStack | undefined {
  return useSyncExternalStore(subscribe, () => loaded);
}
