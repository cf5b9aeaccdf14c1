import type { ReactNode } from "react";
import { plural } from "../../model/words/text";
import { useRestoredState } from "../ui/returning";

/** A click adds up to this many times the first count of items. */
const STEP = 8;

/** The start of a long list, and a button that says how much is left and shows more of it. Back restores it by `name`. */
export function useMore<T>(
  name: string,
  items: readonly T[],
  first: number,
  noun: string,
): [T[], ReactNode] {
  const [limit, setLimit] = useRestoredState(`shown of ${name}`, first);
  const left = items.length - limit;
  const next = Math.min(left, first * STEP);
  const button = left > 0 && (
    <button type="button" className="link text-xs leading-6" onClick={() => setLimit(limit + next)}>
      Show {next < left && `${next} of `}
      {plural(left, `more ${noun}`)}
    </button>
  );
  return [items.slice(0, limit), button];
}
