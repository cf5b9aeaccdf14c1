import { getOrMake } from "../../model/plainData";
import { Memo, type Dictionary } from "../index/Dictionary";
import type { Spelling } from "../query/spelling";
import { PADDING, stemOf } from "./english";
import { keyOfSense, type Sense } from "./senses";
import { fairly, strongly } from "./weights";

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
const MAX_INITIALS = 5;
const MAX_WORDS = 30;

/** The words of a name that a sense matches, as bits. `start` is a word that is only begun. */
type Mark = [name: number, words: number, how: "form" | "stem" | "start"];

const wordsBetween = (first: number, end: number): number => (1 << end) - (1 << first);

function marksOf(dictionary: Dictionary, { joined, isLoose, isOpen, isSynonym }: Sense): Mark[] {
  const marks: Mark[] = [];
  const { key, forms } = joined;
  const stem = isLoose ? stemOf(key) : key;
  const start = stem.length < joined.stem.length ? stem : joined.stem;
  const mayBegin = isOpen || (isLoose && !isSynonym && key.length >= MIN_START_LENGTH);

  for (const name of dictionary.startingWord(start)) {
    const { key: text, bounds } = dictionary.spelling(name);
    for (let word = 0; word < Math.min(bounds.length - 1, MAX_WORDS); word++) {
      const from = bounds[word] ?? 0;
      if (!text.startsWith(start, from)) continue;
      const form = forms.find(
        (each) =>
          text.startsWith(each, from) &&
          bounds.includes(from + each.length) &&
          // `ecs` is no plural of `ec2`.
          (each === key || !/\d/.test(text.charAt(from + each.length))),
      );
      if (form !== undefined) {
        marks.push([name, wordsBetween(word, bounds.indexOf(from + form.length)), "form"]);
      } else if (isLoose && stemOf(text.slice(from, bounds[word + 1])) === stem) {
        marks.push([name, 1 << word, "stem"]);
      } else if (mayBegin && text.startsWith(key, from)) {
        const end = bounds.findIndex((bound) => bound >= from + key.length);
        marks.push([name, wordsBetween(word, end), "start"]);
      }
    }
  }
  // `pitr` is `pointInTimeRecoveryEnabled`. Three letters fit by chance, so they must be no word,
  // and stand for all of a name.
  if (!isLoose || isSynonym || key.length < (marks.length > 0 ? 4 : 3) || key.length > MAX_INITIALS)
    return marks;
  for (const name of dictionary.startingWord(key.charAt(0))) {
    const { key: text, bounds } = dictionary.spelling(name);
    let word = 0;
    while (word < key.length && text[bounds[word] ?? -1] === key[word]) word++;
    if (word === key.length && (word > 3 || bounds.length === word + 1))
      marks.push([name, wordsBetween(0, word), "stem"]);
  }
  return marks;
}

function weightsOf({ key, bounds }: Spelling, common: ReadonlySet<string> | undefined): number[] {
  return bounds.slice(1).map((end, at) => {
    const word = key.slice(bounds[at], end);
    return PADDING.has(word) || (common?.has(word) && end < key.length) ? PADDING_SHARE : 1;
  });
}

/** What one keystroke leaves for the next. `wordWeights` are by name. */
const earlierWork = new WeakMap<
  Dictionary,
  { kept: Memo<Mark[]>; wordWeights: (number[] | undefined)[] }
>();

/** `common` are more words to count as padding, and are always the same for one dictionary. */
export function matchSenses(
  dictionary: Dictionary,
  senses: readonly Sense[],
  common?: ReadonlySet<string>,
): Fits {
  const count = dictionary.names.length;
  const fits: Fits = {
    names: [],
    strengths: new Int32Array(count),
    shares: new Float32Array(count),
  };
  const [matchedWords, exactWords] = [new Int32Array(count), new Int32Array(count)];
  const { kept, wordWeights } = getOrMake(earlierWork, dictionary, () => ({
    kept: new Memo<Mark[]>(200),
    wordWeights: dictionary.names.map((): number[] | undefined => undefined),
  }));
  for (const sense of senses) {
    const { terms, isSynonym } = sense;
    const asTyped = (isSynonym ? fairly : strongly)(terms);
    for (const [name, words, how] of kept.get(keyOfSense(sense), () =>
      marksOf(dictionary, sense),
    )) {
      if (fits.strengths[name] === 0) fits.names.push(name);
      fits.strengths[name] =
        (fits.strengths[name] ?? 0) | (how === "start" ? fairly(terms) : asTyped);
      matchedWords[name] = (matchedWords[name] ?? 0) | words;
      if (how === "form" && !isSynonym) exactWords[name] = (exactWords[name] ?? 0) | words;
    }
  }

  for (const name of fits.names) {
    const weights = (wordWeights[name] ??= weightsOf(dictionary.spelling(name), common));
    let [matched, all] = [0, 0];
    for (let word = 0; word < weights.length; word++) {
      const weight = weights[word] ?? 0;
      all += weight;
      if ((exactWords[name] ?? 0) & (1 << word)) matched += weight;
      else if ((matchedWords[name] ?? 0) & (1 << word)) matched += weight * FAIR_SHARE;
    }
    fits.shares[name] = matched / all;
  }
  return fits;
}
