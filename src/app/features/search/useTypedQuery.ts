import { useRouter, type RouterHistory } from "@tanstack/react-router";
import { useEffect } from "react";
import { mayHoldValues } from "../../../preview/read/freeText";
import { useUrlState } from "../../shared/navigation/useUrlState";
import { useRestoredState } from "../../ui/returning";
import type { Typed } from "./queryControls";

// A URL has only the outline of a pasted text. The text itself stays in this tab's memory, from
// where the palette hands it to the page, and Back returns it.

interface Kept {
  typed: Typed;
  /** What the URL has for it. */
  q: string;
}

let handedOver: Kept | undefined;
let onHandOver: ((kept: Kept) => void) | undefined;

/** Call it just before opening the search page at `q`. */
export function handOver(typed: Typed, q: string): void {
  handedOver = { typed, q };
  onHandOver?.(handedOver);
}

interface TypedQuery {
  typed: Typed;
  type: (typed: Typed) => void;
  /** Puts a text in the URL in place of what was typed. */
  share: (query: string) => void;
}

/** What the search page's field holds. */
export function useTypedQuery(): TypedQuery {
  const [{ q = "" }, update] = useUrlState();
  const { history } = useRouter() as { history: RouterHistory };
  const [kept, keep] = useRestoredState<Kept>("search text", () =>
    handedOver?.q === q ? handedOver : { typed: { query: q }, q },
  );
  useEffect(() => {
    onHandOver = keep;
    return () => void (onHandOver = handedOver = undefined);
  }, [keep]);
  // The history is ahead of React when keys come quickly.
  const inUrl = (): string => new URLSearchParams(history.location.search).get("q") ?? "";
  useEffect(() => {
    const query = new URLSearchParams(history.location.search).get("q") ?? "";
    keep((old) => (old.q === query ? old : { typed: { query }, q: query }));
  }, [q, history, keep]);
  const share = (query: string): void => {
    if (query === inUrl()) return;
    keep((old) => ({ ...old, q: query }));
    update({ q: query }, { replace: true });
  };
  const type = (typed: Typed): void => {
    keep((old) => ({ ...old, typed }));
    if (!mayHoldValues(typed)) share(typed.query);
  };
  return { typed: kept.typed, type, share };
}
