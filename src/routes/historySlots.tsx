import type { ReactNode } from "react";
import type { Release } from "../data/release";
import type { MemberSubject } from "../parts/subject";

/** A `Section` in the right column: the history of the selected field, else of the member. */
export const HistorySlot: (props: MemberSubject) => ReactNode = () => null;

/** A `Section` on the package's overview: its releases, linking to the comparisons. */
export const TimelineSlot: (props: { release: Release }) => ReactNode = () => null;

/** On the page of a member that this version lacks: where it is, or what it was called. */
export const MissingMemberSlot: (props: { release: Release; id: string }) => ReactNode = () => null;
