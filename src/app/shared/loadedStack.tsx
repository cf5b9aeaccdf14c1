import { useEffect, type ReactNode } from "react";
import { InputError } from "../../model/InputError";
import { readStack } from "../../project/stacks/readStack";
import type { LoadedStack } from "../data/compareQuery";
import { readDroppedText } from "../data/dropped/droppedFiles";
import { createStore } from "../ui/createStore";
import { Notice } from "../ui/messages";

interface StackState {
  loaded?: LoadedStack;
  /** Another is being read, so what is on show is about to be wrong. */
  isReading?: boolean;
  problem?: string;
  /** The tab had a stack before it was reloaded. */
  wasLost?: boolean;
}

// Only the fact that there was a stack outlasts a reload, so that the page can say that it is gone.
const HAD_STACK = "fieldguide:narrowed";

function hadStack(): boolean {
  try {
    const had = sessionStorage.getItem(HAD_STACK) !== null;
    sessionStorage.removeItem(HAD_STACK);
    addEventListener(
      "pagehide",
      () => store.get().loaded && sessionStorage.setItem(HAD_STACK, "1"),
    );
    return had;
  } catch {
    // The browser allows no storage.
    return false;
  }
}

// A stack holds secrets, so it is kept in memory alone.
const store = createStore<StackState>({ wasLost: hadStack() });
let loads = 0;

export const useStackState = store.use;

export function forgetStack(): void {
  loads++;
  store.set({});
}

/** The last one given wins. If it is refused, no earlier one stays to pass for it. */
export async function loadStack(label: string, text: string | Promise<string>): Promise<void> {
  const id = ++loads;
  store.set({ loaded: store.get().loaded, isReading: true });
  let next: StackState;
  try {
    next = { loaded: { id, label, stack: readStack(await text, label) } };
  } catch (error) {
    next = { problem: error instanceof InputError ? error.message : `${label} could not be read.` };
  }
  if (id === loads) store.set(next);
}

/** A schema opens with its package's name or its members, where an export has its deployment. */
function isSchema(text: string): boolean {
  const opening = text.slice(0, 4096);
  return (
    /(?:^|")(?:name|resources|functions|types)"?\s*:/m.test(opening) &&
    !/urn:pulumi:|"(?:deployment|checkpoint)"\s*:/.test(opening)
  );
}

async function takeDropped(file: File): Promise<void> {
  const text = readDroppedText(file);
  if (!(await text.then(isSchema, () => false))) return loadStack(file.name, text);
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(file);
  window.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
}

/** Takes a stack that is dropped anywhere on the page. A schema goes on to the window, as elsewhere. */
export function useStackDrop(): void {
  useEffect(() => {
    const take = (event: DragEvent): void => {
      const [file, another] = event.dataTransfer?.files ?? [];
      if (!file || another || event.defaultPrevented) return;
      event.preventDefault();
      void takeDropped(file);
    };
    document.addEventListener("drop", take);
    return () => document.removeEventListener("drop", take);
  }, []);
}

/** A file may be dropped far from here. */
const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "nearest" });

export function StackProblem(): ReactNode {
  const { problem } = useStackState();
  if (!problem) return null;
  return (
    <div ref={reveal} className="mt-2">
      <Notice tone="danger">{problem}</Notice>
    </div>
  );
}

export function LostStackNotice(): ReactNode {
  if (!useStackState().wasLost) return null;
  return (
    <Notice tone="warning">
      Reloading dropped your stack, so these are all the changes. Drop its export here again.{" "}
      <button type="button" className="underline" onClick={forgetStack}>
        Dismiss
      </button>
    </Notice>
  );
}
