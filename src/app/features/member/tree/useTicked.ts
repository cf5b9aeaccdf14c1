import { useCallback, useMemo } from "react";
import { resolvePath } from "../../../../languages/spellings";
import type { FieldNode } from "../../../../model/fieldTree";
import type { TypeTable } from "../../../../model/types";
import { useKeptOnReturn, useUrlState } from "../../../shared/navigation/useUrlState";

export interface Ticks {
  /** In the schema's spelling, however the URL has them. */
  paths: string[];
  flip: (path: string) => void;
}

/** The inputs ticked for the snippet, which live in the URL. */
export function useTicked(inputs: readonly FieldNode[], types: TypeTable): Ticks {
  const [{ pick = "" }, update] = useUrlState();
  useKeptOnReturn(({ left, isSamePage }) => (isSamePage ? { pick: left.pick } : {}));
  const paths = useMemo(() => {
    const respelled = pick
      .split(",")
      .filter(Boolean)
      .map((path) => {
        const { node, isExact } = resolvePath(inputs, path, types);
        return isExact && node ? node.path : path;
      });
    return [...new Set(respelled)];
  }, [pick, inputs, types]);
  const flip = useCallback(
    (path: string) => {
      const next = paths.includes(path)
        ? paths.filter((other) => other !== path)
        : [...paths, path];
      update({ pick: next.join(","), fields: undefined }, { replace: true });
    },
    [paths, update],
  );
  return { paths, flip };
}
