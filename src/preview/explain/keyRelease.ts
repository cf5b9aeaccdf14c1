import type { HistoryEvent, HistoryStep } from "../../format/history";
import type { KeyRelease } from "../explanation";

/** What a site's history of a member says of a path: its next arrival, or else its latest coming or going. */
export function keyReleaseIn(
  events: readonly HistoryEvent[],
  releases: readonly HistoryStep[],
  version: string,
  path: string,
): KeyRelease | undefined {
  const at = releases.findIndex((release) => release.version === version);
  const adds = ({ kind, path: old, newPath }: HistoryEvent): boolean =>
    (kind === "added" && old === path) || (kind === "renamed" && newPath === path);
  const removes = ({ kind, path: old }: HistoryEvent): boolean =>
    (kind === "removed" || kind === "renamed") && old === path;
  const event =
    events.find((each) => each.release > at && adds(each)) ??
    events.findLast((each) => each.release <= at && (adds(each) || removes(each)));
  if (!event) return undefined;
  const release = releases[event.release]?.version ?? "";
  return adds(event)
    ? { addedIn: release, isExact: false }
    : { removedIn: release, renamedTo: event.newPath };
}
