import { distance } from "fastest-levenshtein";
import Fuse from "fuse.js";
import { compareText } from "../../model/words/text";
import type { Dictionary } from "../index/Dictionary";

/** Every key and every word of the names, with how many names have it. */
export type Vocabulary = ReadonlyMap<string, number>;

const MIN_LENGTH = 4;
const MAX_LENGTH = 80;
const SHORTLIST = 200;
const MAX_CORRECTIONS = 3;

export function vocabularyOf(dictionaries: readonly Dictionary[]): Vocabulary {
  const counts = new Map<string, number>();
  const count = (text: string): void => void counts.set(text, (counts.get(text) ?? 0) + 1);
  for (const dictionary of dictionaries) {
    dictionary.keys.forEach((key, at) => {
      const { bounds } = dictionary.spelling(at);
      count(key);
      if (bounds.length <= 2) return;
      for (let word = 1; word < bounds.length; word++)
        count(key.slice(bounds[word - 1], bounds[word]));
    });
  }
  return counts;
}

/** Swapping two neighbours is one slip of the hand, although it is two edits. */
function slipsBetween(typed: string, meant: string): number {
  const edits = distance(typed, meant);
  const sameLetters = (): boolean => [...typed].sort().join() === [...meant].sort().join();
  return edits === 2 && sameLetters() ? 1 : edits;
}

/** The position of the key that a whole name is a slip or two from. */
export function nearestOf(key: string, keys: readonly string[]): number | undefined {
  const allowed = key.length < 12 ? 1 : 2;
  let [best, least] = [-1, allowed + 1];
  keys.forEach((other, at) => {
    if (Math.abs(other.length - key.length) > allowed || distance(key, other) > allowed + 1) return;
    const slips = slipsBetween(key, other);
    if (slips < least) [best, least] = [at, slips];
  });
  return best < 0 ? undefined : best;
}

/** What a key that matches nothing may have been meant as, likeliest first. */
export function correctTypo(key: string, vocabulary: Vocabulary): string[] {
  if (key.length < MIN_LENGTH || key.length > MAX_LENGTH) return [];
  const allowed = key.length < 9 ? 1 : 2;
  // A name may be only partly typed, so longer ones are cut to about the typed length.
  const weights = new Map<string, number>();
  const letters = new Set(key);
  for (const [text, count] of vocabulary) {
    if (text.length < key.length - allowed) continue;
    const start = text.slice(0, key.length + allowed);
    let foreign = 0;
    for (let at = 0; at < key.length - allowed; at++) if (!letters.has(start.charAt(at))) foreign++;
    if (foreign <= allowed) weights.set(start, (weights.get(start) ?? 0) + count);
  }
  const fuse = new Fuse([...weights.keys()], {
    threshold: (allowed + 1.5) / key.length,
    ignoreLocation: true,
    ignoreFieldNorm: true,
  });

  const candidates = fuse.search(key, { limit: SHORTLIST }).flatMap(({ item }) =>
    Array.from({ length: 2 * allowed + 1 }, (_, cut) => item.slice(0, item.length - cut))
      .filter((text) => text.length >= MIN_LENGTH - 1)
      .map((text) => ({
        text,
        // A whole name or word is likelier than the start of one.
        doubt: slipsBetween(key, text) + (vocabulary.has(text) ? 0 : 0.5),
        weight: vocabulary.get(text) ?? weights.get(item) ?? 0,
      }))
      .filter(({ doubt }) => doubt < allowed + 1),
  );
  candidates.sort(
    (a, b) => a.doubt - b.doubt || b.weight - a.weight || compareText(a.text, b.text),
  );
  return [...new Set(candidates.map(({ text }) => text))].slice(0, MAX_CORRECTIONS);
}
