import type { Change, SeverityCounts } from "../model/changes/change";
import type { Language } from "../model/language";
import type { Dating, Lifetime } from "../model/rules/lifetimes";
import type { ObjectId } from "./siteIndex";

/** What changed between a package's consecutive indexed versions. Small: the rest loads by need. */
export interface History {
  /** Oldest first. The files below name a version by its position here. */
  releases: HistoryStep[];
  /** The `ModuleHistory` of each module in which anything changed. */
  modules: [name: string, file: ObjectId][];
  /** The `ModuleLifetimes` of each module for which the package's table of rules has dates. */
  lifetimes: [name: string, file: ObjectId][];
  /** A `Removal[]`. */
  removals: ObjectId;
}

export interface HistoryStep {
  version: string;
  /** The changes since the release before. The first release has none. */
  counts?: SeverityCounts;
  /** The counts for each language with changes of its own, such as Python's renamed classes. */
  countsIn?: Partial<Record<Language, SeverityCounts>>;
}

/** Events by member id, oldest first. A renamed member has all of them under each of its ids. */
export type ModuleHistory = [member: string, events: HistoryEvent[]][];

/** By member id, over every release that the table knows, whether it is indexed or not. */
export type ModuleLifetimes = [member: string, lifetime: Lifetime][];

/** A change other than to the docs. */
export interface HistoryEvent extends Pick<
  Change,
  "kind" | "severity" | "says" | "path" | "newPath" | "method" | "nesting" | "inOptions" | "guide"
> {
  /** The first release that has the change. */
  release: number;
  /** Left out where the event holds for both sides, or for the member itself. */
  side?: NonNullable<Change["side"]>;
  /** The member's id before and after, where that is what changed. */
  ids?: [before: string, after: string];
  /** The change also lies at paths that are not listed. */
  elsewhere?: true;
}

/** A member or field that went away, or went by another name. */
export interface Removal {
  /** The SDK name that it had. */
  member: string;
  memberKind: Change["memberKind"];
  /** Empty for the member itself. */
  path: string;
  /** `input` unless it was only ever an output; left out for the member itself. */
  side?: "input" | "output";
  /** The member's id, or the field's path, after a rename. */
  renamedTo?: string;
  /** The paths of the fields that went with it, shallowest first, up to `MAX_PATHS_BENEATH`. */
  beneath?: string[];
  /** The first release that lacks the member or field. */
  release: number;
  /** The date of the removal, where it is known more closely than between two indexed versions. */
  dated?: Dating;
  /** The release that brought it back. */
  restored?: number;
}

export const MAX_PATHS_BENEATH = 300;

export interface DatedRemoval extends Removal {
  /** The last indexed version that has the member or field: link to this one. */
  lastVersion: string;
  /** The first indexed version that lacks it. */
  removedIn: string;
  dated: Dating;
}

/** The members and fields that earlier indexed versions had and this one lacks, latest first. */
export function removalsBefore(
  version: string,
  releases: readonly HistoryStep[],
  removals: readonly Removal[],
): DatedRemoval[] {
  const at = releases.findIndex((release) => release.version === version);
  return removals
    .filter(({ release, restored = Infinity }) => release <= at && at < restored)
    .map((removal) => {
      const lastVersion = releases[removal.release - 1]?.version ?? "";
      const removedIn = releases[removal.release]?.version ?? "";
      const { dated = { release: removedIn, after: lastVersion } } = removal;
      return { ...removal, lastVersion, removedIn, dated };
    })
    .sort((a, b) => b.release - a.release);
}
