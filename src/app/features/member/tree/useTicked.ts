import { useCallback, useMemo } from "react";
import { useUrlState } from "../../../shared/navigation/useUrlState";

/** The input paths ticked for the snippet, which live in the URL, and a way to flip one. */
export function useTicked(): [string[], (path: string) => void] {
  const [{ pick }, update] = useUrlState();
  const ticked = useMemo(() => pick?.split(",").filter(Boolean) ?? [], [pick]);
  const tick = useCallback(
    (path: string) => {
      const next = ticked.includes(path)
        ? ticked.filter((other) => other !== path)
        : [...ticked, path];
      update({ pick: next.join(","), fields: undefined }, { replace: true });
    },
    [ticked, update],
  );
  return [ticked, tick];
}
