import type { ReactNode } from "react";
import { plural } from "../../../model/words/text";
import { useSite } from "../../data/siteQuery";

/** While `serve` is still indexing, says what is missing. */
export function Arrivals(): ReactNode {
  const { pending } = useSite();
  if (!pending) return null;
  return (
    <p
      role="status"
      title={pending.map(({ label }) => label).join("\n")}
      className="flex shrink-0 items-center gap-2 border-t bg-panel px-4 py-1 text-xs text-muted"
    >
      <span className="size-1.5 shrink-0 rounded-full bg-accent motion-safe:animate-pulse" />
      {pending.length > 0
        ? `Indexing ${plural(pending.length, "more version")}. Each appears when it is ready, and history after the last.`
        : "Comparing the versions. History appears when that is done."}
    </p>
  );
}

/** A version takes some seconds, and how many is not known ahead. */
export function IndexingProgress(): ReactNode {
  return (
    <>
      <progress aria-label="Indexing" className="block h-1.5 w-full accent-accent" />
      <p className="text-sm text-muted">
        It is downloaded and read in a few seconds, and then opens by itself.
      </p>
    </>
  );
}
