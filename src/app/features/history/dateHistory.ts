import type { HistoryEvent } from "../../../format/history";
import { datingBetween, turnsOf, type Dating, type Turn } from "../../../model/rules/lifetimes";
import type { HistoryEntry } from "./traceHistory";
import type { MemberEvents } from "./useMemberEvents";

/** What happened in one release, or within one span of them. */
export interface Moment extends Dating {
  /** The first indexed version that shows it, unless only the table of rules knows of it. */
  step?: number;
  entries: HistoryEntry[];
  /** Events of a member's fields, which are only counted. */
  counted: HistoryEvent[];
  turns: Turn[];
}

/**
 * Puts what the indexed versions show, and what the table of rules knows of the same path, in the
 * releases where it happened. The newest is first.
 */
export function dateHistory(
  { versions, lifetime }: Pick<MemberEvents, "versions" | "lifetime">,
  path: string,
  entries: readonly HistoryEntry[],
  counted: readonly HistoryEvent[],
): Moment[] {
  const moments = new Map<string, Moment>();
  function momentAt({ release, after }: Dating, step?: number): Moment {
    const key = `${release} ${after}`;
    const moment = moments.get(key) ?? {
      release,
      after,
      step,
      entries: [],
      counted: [],
      turns: [],
    };
    moments.set(key, moment);
    return moment;
  }
  const spanOf = ({ release }: HistoryEvent): [string, string] => [
    versions[release - 1] ?? "",
    versions[release] ?? "",
  ];
  for (const entry of entries) {
    const { event, uncertain } = entry;
    const known = uncertain || event.inOptions ? undefined : lifetime;
    const dating = datingBetween(known, event.newPath ?? event.path, event.kind, spanOf(event));
    momentAt(dating, event.release).entries.push(entry);
  }
  for (const event of counted) {
    const [after, release] = spanOf(event);
    momentAt({ release, after }, event.release).counted.push(event);
  }
  for (const turn of turnsOf(lifetime, path)) {
    const isShown = [...moments.values()].some(
      ({ release, entries: shown }) =>
        release === turn.release &&
        shown.some(({ of, event }) => of !== "child" && event.kind === turn.what),
    );
    if (!isShown) momentAt(turn).turns.push(turn);
  }
  const isSpan = ({ after }: Moment): number => Number(after !== undefined);
  return [...moments.values()].sort(
    (a, b) => b.release.localeCompare(a.release, "en", { numeric: true }) || isSpan(a) - isSpan(b),
  );
}
