import { lazy, type ReactNode } from "react";
import type { Release } from "../data/release";
import { useUrlState } from "../parts/useUrlState";
import { usePathParams } from "./usePathParams";

const FIRST_RELEASES = 6;

const Timeline = lazy(async () => ({
  default: (await import("../features/history/Timeline")).Timeline,
}));
const MissingMember = lazy(async () => ({
  default: (await import("../features/history/MissingMember")).MissingMember,
}));

/** A `Section` in the right column: the history of the selected field, else of the member. */
export const HistorySlot = lazy(async () => ({
  default: (await import("../features/history/HistorySection")).HistorySection,
}));

/** A `Section` on the package's overview: its releases, linking to the comparisons. */
export function TimelineSlot({ release: { pkg, entry } }: { release: Release }): ReactNode {
  if (pkg.versions.length < 2) return null;
  return <Timeline pkg={pkg} current={entry.version} first={FIRST_RELEASES} />;
}

/** On the page of a member that this version lacks: where it is, or what it was called. */
export function MissingMemberSlot({ release, id }: { release: Release; id: string }): ReactNode {
  const [params] = useUrlState();
  const kind = usePathParams().kinds === "functions" ? "function" : "resource";
  return <MissingMember release={release} id={id} kind={kind} params={params} />;
}
