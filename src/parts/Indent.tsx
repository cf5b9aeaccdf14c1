import type { ReactNode } from "react";

/** A guide line for each level above a tree's row; `depth` is 1 at the top. */
export function Indent({ depth }: { depth: number }): ReactNode {
  return Array.from({ length: depth - 1 }, (_, level) => (
    <span key={level} className="ml-1 w-1.5 shrink-0 self-stretch border-l sm:ml-2 sm:w-2" />
  ));
}
