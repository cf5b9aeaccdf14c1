import type { HistoryEvent } from "../../format/history";
import { absenceOf, datesOf, type Lifetime } from "../../model/rules/lifetimes";
import type { KeyRelease } from "../explanation";

/** What is known of a member in other versions than `version`. */
export interface MemberPast {
  version: string;
  /** From the package's table of rules, which knows each release. */
  lifetime: Lifetime | undefined;
  /** From a site, which compares the `versions` that it has, oldest first. */
  events?: readonly HistoryEvent[];
  versions?: readonly string[];
}

function amongIndexed(
  { version, events = [], versions = [] }: MemberPast,
  path: string,
): KeyRelease | undefined {
  const at = versions.indexOf(version);
  const adds = ({ kind, path: old, newPath }: HistoryEvent): boolean =>
    (kind === "added" && old === path) || (kind === "renamed" && newPath === path);
  const removes = ({ kind, path: old }: HistoryEvent): boolean =>
    (kind === "removed" || kind === "renamed") && old === path;
  const event =
    events.find((each) => each.release > at && adds(each)) ??
    events.findLast((each) => each.release <= at && (adds(each) || removes(each)));
  if (!event) return undefined;
  const span = { release: versions[event.release] ?? "", after: versions[event.release - 1] };
  return adds(event)
    ? { what: "added", ...span }
    : { what: "removed", ...span, renamedTo: event.newPath };
}

/** When a key that a provider refused came, comes or went. `isPresent` is whether this version has it. */
export function keyRelease(
  past: MemberPast,
  path: string,
  isPresent: boolean,
): KeyRelease | undefined {
  const { lifetime, version } = past;
  const exact = isPresent
    ? datesOf(lifetime, path, version, false).added
    : absenceOf(lifetime, path, version);
  const indexed = amongIndexed(past, path);
  return exact ? { ...exact, renamedTo: indexed?.renamedTo } : indexed;
}
