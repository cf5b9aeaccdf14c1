import { useMatches, useRouter, useSearch } from "@tanstack/react-router";
import { useCallback } from "react";
import { useOnReturn } from "../../ui/returning";
import { hrefOf, parseParams, type Params, type Place } from "./places";

export interface GoOptions {
  /** Leaves no step for the back button. */
  replace?: boolean;
}

export function useGo(): (place: Place, options?: GoOptions) => void {
  const { history } = useRouter();
  return useCallback(
    (place, options) => history[options?.replace ? "replace" : "push"](hrefOf(place)),
    [history],
  );
}

/** The path of the page on show, which lags behind the URL while the next page loads. */
export function usePathname(): string {
  return useMatches({ select: (matches) => matches.at(-1)?.pathname ?? "/" }).replace(/\/$/, "");
}

function paramsOf({ search }: { search: string }): Params {
  return parseParams(search);
}

/** The URL's query, and a way to change some of it while the rest stays. */
export function useUrlState(): [Params, (changes: Params, options?: GoOptions) => void] {
  const params = useSearch({ from: "__root__" });
  const { history } = useRouter();
  const go = useGo();
  const update = useCallback(
    (changes: Params, options?: GoOptions) => {
      // Read from the history, which is ahead of React when keys come quickly.
      const { location } = history;
      go({ path: location.pathname, params: { ...paramsOf(location), ...changes } }, options);
    },
    [history, go],
  );
  return [params, update];
}

interface Return {
  left: Params;
  reached: Params;
  isSamePage: boolean;
}

/** Back and Forward move between places, and undo no choice: `keep` gives the parameters that stay. */
export function useKeptOnReturn(keep: (step: Return) => Params): void {
  const { history } = useRouter();
  const [, update] = useUrlState();
  useOnReturn((left) => {
    const reached = paramsOf(history.location);
    const isSamePage = left.pathname === history.location.pathname;
    const kept = keep({ left: paramsOf(left), reached, isSamePage });
    if (Object.entries(kept).some(([name, value]) => reached[name] !== value))
      update(kept, { replace: true });
  });
}
