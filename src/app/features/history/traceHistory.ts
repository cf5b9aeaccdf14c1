import type { HistoryEvent } from "../../../format/history";
import { spelledBeneath } from "../../../languages/spellings";
import { lastName } from "../../../model/ids";
import type { Side } from "../../../model/types";

export interface HistoryEntry {
  event: HistoryEvent;
  /** The event is of the field itself, of a field above or beneath it, or of its member. */
  of: "self" | "parent" | "child" | "member";
  /** For a child, its path from the field down. */
  beneath?: string;
  /** The event lies at many paths, and this may be one of them. */
  uncertain?: true;
}

export interface Trace {
  /** Oldest first. */
  entries: HistoryEntry[];
  /** Whether the oldest indexed release is known to have it. */
  isOriginal: boolean;
}

const isWithin = (path: string, parent: string): boolean =>
  path === parent || path.startsWith(`${parent}.`);

const isOfMember = ({ path, side }: HistoryEvent): boolean => path === "" && side === undefined;

const mayBring = ({ event, of }: HistoryEntry): boolean =>
  of !== "child" &&
  (event.kind === "added" ||
    event.kind === "not-compared" ||
    (of === "parent" && event.nesting !== undefined));

function traceOf(entries: HistoryEntry[], release: number): Trace {
  const earlier = entries.filter(({ event }) => event.release <= release);
  return { entries, isOriginal: !earlier.some(mayBring) };
}

/** What happened to a member itself, as seen from one release. */
export function traceMember(events: readonly HistoryEvent[], release: number): Trace {
  const own = events.filter((event) => isOfMember(event) && event.method === undefined);
  return traceOf(
    own.map((event) => ({ event, of: "self" })),
    release,
  );
}

/** `at` is the event's path in the version that `path` belongs to. */
function entryFor(event: HistoryEvent, at: string, path: string): HistoryEntry[] {
  const comesOrGoes = event.kind === "added" || event.kind === "removed";
  if (isOfMember(event))
    return comesOrGoes || event.kind === "not-compared" ? [{ event, of: "member" }] : [];
  if (at === path) return [{ event, of: "self" }];
  if (isWithin(at, path)) return [{ event, of: "child", beneath: at.slice(path.length + 1) }];
  if (isWithin(path, at)) {
    const carries = comesOrGoes || event.kind === "renamed" || event.nesting !== undefined;
    return carries ? [{ event, of: "parent" }] : [];
  }
  if (!event.elsewhere) return [];
  const [name, names] = [lastName(at), path.split(".")];
  if (names.at(-1) === name) return [{ event, of: "self", uncertain: true }];
  return comesOrGoes && names.some((above) => above === name)
    ? [{ event, of: "parent", uncertain: true }]
    : [];
}

/** Walks away from a release, one release at a time, following the field through its renames. */
function follow(events: HistoryEvent[], start: string, forward: boolean): HistoryEntry[] {
  const near = (event: HistoryEvent): string =>
    forward ? event.path : (event.newPath ?? event.path);
  const far = (event: HistoryEvent): string =>
    forward ? (event.newPath ?? event.path) : event.path;
  const entries: HistoryEntry[] = [];
  let [path, nextPath, renamedAt, release] = [start, start, "", -1];
  for (const event of events) {
    if (event.release !== release) [path, renamedAt, release] = [nextPath, "", event.release];
    const at = near(event);
    entries.push(...entryFor(event, at, path));
    // The deepest rename holds the new names of those above it too.
    if (event.kind === "renamed" && isWithin(path, at) && at.length > renamedAt.length) {
      [nextPath, renamedAt] = [far(event) + path.slice(at.length), at];
    }
  }
  return entries;
}

/** What happened to a field before and after the release in which it has this path. */
export function traceField(
  events: readonly HistoryEvent[],
  release: number,
  side: Side,
  path: string,
): Trace {
  const own = events.filter((event) => event.method === undefined && (event.side ?? side) === side);
  const earlier = own.filter((event) => event.release <= release).reverse();
  const later = own.filter((event) => event.release > release);
  return traceOf(
    [...follow(earlier, path, false).reverse(), ...follow(later, path, true)],
    release,
  );
}

/** What happened to a nested type's fields at one path that holds it. Changes to the holding field are left out. */
export function traceType(
  events: readonly HistoryEvent[],
  release: number,
  side: Side,
  path: string,
): Trace {
  const trace = traceField(events, release, side, path);
  const isOfType = (entry: HistoryEntry): boolean =>
    entry.of === "child" ||
    mayBring(entry) ||
    ["removed", "type-changed", "values-changed"].includes(entry.event.kind);
  return { ...trace, entries: trace.entries.filter(isOfType) };
}

/** Why a release lacks a path. */
export interface Absence {
  /** It went, came, was renamed, or lost or gained its fields. */
  event: HistoryEvent;
  /** The path of what the event is about, as the link has it: the field, or one above it. */
  path: string;
  /** The link's path under the name that this release may have for it. */
  renamedTo?: string;
}

/** `nearest` is the part of the path that the release has. The latest loss wins, else the next gain. */
export function traceAbsence(
  events: readonly HistoryEvent[],
  release: number,
  typed: string,
  nearest: string,
): Absence | undefined {
  const found = events.flatMap((event): Absence[] => {
    const isPast = event.release <= release;
    const [before, after] = [event.path, event.newPath ?? event.path];
    const [path, here] = isPast ? [before, after] : [after, before];
    const rest = event.method === undefined && spelledBeneath(typed, path);
    if (!rest) return [];
    const isLacking = !isWithin(nearest, path);
    if (event.kind === "renamed")
      return isLacking ? [{ event, path, renamedTo: [here, ...rest].join(".") }] : [];
    const comesOrGoes = isLacking && event.kind === (isPast ? "removed" : "added");
    const takesFields = rest.length > 0 && event.nesting === (isPast ? "lost" : "gained");
    return comesOrGoes || takesFields ? [{ event, path }] : [];
  });
  const past = found.filter(({ event }) => event.release <= release);
  const step = (past.at(-1) ?? found[0])?.event.release;
  // A field may go in the very release that renames its block.
  return found
    .filter(({ event }) => event.release === step)
    .sort((a, b) => b.path.length - a.path.length)[0];
}
