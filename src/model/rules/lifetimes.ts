import { foldName, pluralsOf } from "../words/nameForms";

// When a member and its fields came, were deprecated and went, as a package's table of rules knows.

/** A release, or a span of them. */
export interface Dating {
  /** The first release that is known to have the change. */
  release: string;
  /** The last release known to lack the change. Present only where others may lie between. */
  after?: string;
}

export interface Turn extends Dating {
  what: "added" | "removed" | "deprecated" | "undeprecated";
}

export interface Lifetime {
  /** Oldest first. Left out where the turns are those of the block or member above. */
  turns?: Turn[];
  /** By Terraform's names. A field to which nothing ever happened may be left out. */
  fields?: [name: string, lifetime: Lifetime][];
}

/** A prerelease sorts straight after its release, and so counts as having its changes. */
export function isUpTo(release: string, version: string): boolean {
  return release.localeCompare(version, "en", { numeric: true }) <= 0;
}

function fieldNamed({ fields = [] }: Lifetime, name: string): Lifetime | undefined {
  const folded = foldName(name);
  const found =
    fields.find(([own]) => foldName(own) === folded) ??
    fields.find(([own]) => pluralsOf(foldName(own)).includes(folded));
  return found?.[1];
}

/** The turns of a member, or of its field at a path in any language's spelling. */
export function turnsOf(member: Lifetime | undefined, path = ""): Turn[] {
  let [at, turns] = [member, member?.turns];
  for (const name of path.replace(/\[[^\]]*\]/g, "").split(".")) {
    if (/^(\d*|\*)$/.test(name)) continue;
    at = at && fieldNamed(at, name);
    turns = at && (at.turns ?? turns);
  }
  return turns ?? [];
}

const comesOrGoes = ({ what }: Turn): boolean => what === "added" || what === "removed";

/** Why a version lacks a member or a field: its latest removal, or else its next arrival. */
export function absenceOf(
  member: Lifetime | undefined,
  path: string,
  version: string,
): Turn | undefined {
  const turns = turnsOf(member, path).filter(comesOrGoes);
  const past = turns.findLast(({ release }) => isUpTo(release, version));
  if (past) return past.what === "removed" ? past : undefined;
  return turns[0]?.what === "added" ? turns[0] : undefined;
}

export type Dates = Partial<Record<"added" | "deprecated" | "removed", Turn>>;

/**
 * For a member or field that a version has: when it came, when it was or will be deprecated, and
 * when it goes. `isDeprecated` is that version's own word, which the table must not contradict.
 */
export function datesOf(
  member: Lifetime | undefined,
  path: string,
  version: string,
  isDeprecated: boolean,
): Dates {
  const turns = turnsOf(member, path);
  const past = turns.filter(({ release }) => isUpTo(release, version));
  // A change that is dated to a span may already be in any version within that span.
  const isWithin = ({ after, release }: Turn): boolean =>
    after !== undefined && !isUpTo(version, after) && !isUpTo(release, version);
  const came =
    turns.find((turn) => turn.what === "added" && isWithin(turn)) ?? past.findLast(comesOrGoes);
  if (came?.what === "removed") return {};
  const later = turns.slice(past.length).filter((turn) => turn !== came);
  const removed = later.find(comesOrGoes);
  if (removed?.what === "added") return {};
  const marked = isDeprecated
    ? past.findLast(({ what }) => what !== "added")
    : later.find(({ what }) => what !== "undeprecated");
  return { added: came, deprecated: marked?.what === "deprecated" ? marked : undefined, removed };
}

/** The date of a change that lies between two versions, as closely as it is known. */
export function datingBetween(
  member: Lifetime | undefined,
  path: string,
  what: string,
  [before, after]: readonly [string, string],
): Dating {
  const turn = turnsOf(member, path).findLast(
    (one) => one.what === what && !isUpTo(one.release, before) && isUpTo(one.release, after),
  );
  if (!turn) return { release: after, after: before };
  if (turn.after === undefined) return { release: turn.release };
  return { release: turn.release, after: isUpTo(turn.after, before) ? before : turn.after };
}

/** "in 8.33.0", or for a span, "between 8.22.0 and 9.0.0". */
export function datingText({ release, after }: Dating): string {
  return after === undefined ? `in ${release}` : `between ${after} and ${release}`;
}

const VERBS: Record<Turn["what"], [past: string, future: string]> = {
  added: ["was added", "arrives"],
  removed: ["was removed", "is removed"],
  deprecated: ["was deprecated", "is deprecated"],
  undeprecated: ["stopped being deprecated", "stops being deprecated"],
};

/** A turn as seen from a version, without its subject: "arrives in 8.33.0", "was removed in 8.0.0". */
export function turnText(turn: Turn, version: string): string {
  return `${VERBS[turn.what][isUpTo(turn.release, version) ? 0 : 1]} ${datingText(turn)}`;
}
