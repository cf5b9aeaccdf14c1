import type { Dictionary } from "../index/Dictionary";
import { PADDING, stemOf } from "./english";
import type { Sense } from "./senses";
import { fairly, strongly, type Strengths } from "./weights";

/** How a phrase meets the names of a dictionary. */
export interface Fits {
  /** The names that match at all. */
  names: number[];
  strengths: Int32Array;
  /** From 0 to 1: how much of each name the phrase accounts for. */
  shares: Float32Array;
}

/** What a word of a name counts for where it is matched only fairly, and where it is padding. */
const FAIR_SHARE = 0.8;
const PADDING_SHARE = 0.2;
const MIN_START_LENGTH = 3;
const MAX_WORDS = 30;

/** Is told of the words of a name that a sense matches, as bits. */
type Mark = (name: number, words: number, strengths: Strengths, isExact: boolean) => void;

const wordsBetween = (first: number, end: number): number => (1 << end) - (1 << first);

function markSense(dictionary: Dictionary, sense: Sense, mark: Mark): void {
  const { joined, isLoose, isOpen } = sense;
  const { key, forms } = joined;
  const stem = isLoose ? stemOf(key) : key;
  const start = stem.length < joined.stem.length ? stem : joined.stem;
  const [asTyped, loosely] = [
    (sense.isSynonym ? fairly : strongly)(sense.terms),
    fairly(sense.terms),
  ];
  const mayBegin = isOpen || (isLoose && key.length >= MIN_START_LENGTH);

  for (const name of dictionary.containing(start)) {
    const { key: text, bounds } = dictionary.spelling(name);
    for (let word = 0; word < Math.min(bounds.length - 1, MAX_WORDS); word++) {
      const from = bounds[word] ?? 0;
      if (!text.startsWith(start, from)) continue;
      const form = forms.find(
        (each) => text.startsWith(each, from) && bounds.includes(from + each.length),
      );
      if (form !== undefined) {
        mark(
          name,
          wordsBetween(word, bounds.indexOf(from + form.length)),
          asTyped,
          !sense.isSynonym,
        );
      } else if (isLoose && stemOf(text.slice(from, bounds[word + 1])) === stem) {
        mark(name, 1 << word, asTyped, false);
      } else if (mayBegin && text.startsWith(key, from)) {
        const end = bounds.findIndex((bound) => bound >= from + key.length);
        mark(name, wordsBetween(word, end), loosely, false);
      }
    }
  }
}

export function matchSenses(dictionary: Dictionary, senses: readonly Sense[]): Fits {
  const count = dictionary.names.length;
  const fits: Fits = {
    names: [],
    strengths: new Int32Array(count),
    shares: new Float32Array(count),
  };
  const [matchedWords, exactWords] = [new Int32Array(count), new Int32Array(count)];
  const mark: Mark = (name, words, strengths, isExact) => {
    if (fits.strengths[name] === 0) fits.names.push(name);
    fits.strengths[name] = (fits.strengths[name] ?? 0) | strengths;
    matchedWords[name] = (matchedWords[name] ?? 0) | words;
    if (isExact) exactWords[name] = (exactWords[name] ?? 0) | words;
  };
  for (const sense of senses) markSense(dictionary, sense, mark);

  for (const name of fits.names) {
    const { key, bounds } = dictionary.spelling(name);
    let [matched, all] = [0, 0];
    for (let word = 0; word < bounds.length - 1; word++) {
      const weight = PADDING.has(key.slice(bounds[word], bounds[word + 1])) ? PADDING_SHARE : 1;
      all += weight;
      if ((exactWords[name] ?? 0) & (1 << word)) matched += weight;
      else if ((matchedWords[name] ?? 0) & (1 << word)) matched += weight * FAIR_SHARE;
    }
    fits.shares[name] = matched / all;
  }
  return fits;
}
