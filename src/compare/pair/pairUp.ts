/** One way to recognise an item again: by any of the keys that it gives. */
export interface Clue<T, Name> {
  name: Name;
  keys: (item: T, version: "before" | "after") => readonly string[];
  /** A further test for two items that share a key. */
  fits?: (before: T, after: T) => boolean;
}

export interface Pairing<T, Name> {
  pairs: { before: T; after: T; clue: Name }[];
  removed: T[];
  added: T[];
}

/** The most items under one key that are tried. More tell nothing, and take quadratic time. */
const CROWD = 50;

function groupByKey<T, Name>(
  items: readonly T[],
  clue: Clue<T, Name>,
  version: "before" | "after",
): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    for (const key of clue.keys(item, version)) {
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
  }
  return groups;
}

/** Records each item's one candidate, or null where it has several. */
function noteCandidate<T>(candidates: Map<T, T | null>, item: T, candidate: T): void {
  const known = candidates.get(item);
  candidates.set(item, known === undefined || known === candidate ? candidate : null);
}

/**
 * Sorts items into kept, removed and added, trying the clues in order on whatever is left. Two
 * items pair only when each is the other's one candidate, so a doubtful match is never made.
 */
export function pairUp<T, Name>(
  before: readonly T[],
  after: readonly T[],
  clues: readonly Clue<T, Name>[],
): Pairing<T, Name> {
  const pairing: Pairing<T, Name> = { pairs: [], removed: [...before], added: [...after] };
  for (const clue of clues) {
    if (pairing.removed.length === 0 || pairing.added.length === 0) break;
    const forward = new Map<T, T | null>();
    const backward = new Map<T, T | null>();
    const newGroups = groupByKey(pairing.added, clue, "after");
    for (const [key, oldGroup] of groupByKey(pairing.removed, clue, "before")) {
      const newGroup = newGroups.get(key) ?? [];
      if (oldGroup.length > CROWD || newGroup.length > CROWD) continue;
      for (const old of oldGroup) {
        for (const next of newGroup) {
          if (clue.fits && !clue.fits(old, next)) continue;
          noteCandidate(forward, old, next);
          noteCandidate(backward, next, old);
        }
      }
    }
    const taken = new Set<T>();
    pairing.removed = pairing.removed.filter((old) => {
      const next = forward.get(old);
      if (!next || backward.get(next) !== old) return true;
      pairing.pairs.push({ before: old, after: next, clue: clue.name });
      taken.add(next);
      return false;
    });
    pairing.added = pairing.added.filter((next) => !taken.has(next));
  }
  return pairing;
}
