import { foldName } from "../../model/words/nameForms";
import { toTerm, type Term } from "../query/parseQuery";
import { wordsOf } from "../query/spelling";
import { ARTICLES, ASIDES, FILLER, stemOf } from "./english";

/** One way to take some neighbouring terms: as they were typed, or as a synonym of them. */
export interface Sense {
  /** A bit for each term that it stands for. */
  terms: number;
  /** Its words as one term. */
  joined: Term;
  words: string[];
  isSynonym: boolean;
  /** Whether a name may have a longer or a shorter form of it. */
  isLoose: boolean;
  /** Whether it may be half typed. */
  isOpen: boolean;
}

/** Equal for senses that match the same words, wherever they stand in a query. */
export const keyOfSense = ({ words, isSynonym, isOpen }: Sense): string =>
  `${words.join(" ")} ${isSynonym} ${isOpen}`;

/** By the stems of a phrase, the phrases that stand for it. */
export type Thesaurus = ReadonlyMap<string, string[]>;

const stemsOf = (words: readonly string[]): string =>
  words.flatMap((word) => (ARTICLES.has(word) ? [] : stemOf(word))).join(" ");

const plainWords = (text: string): string[] => wordsOf(text).map(foldName);

export function thesaurusOf(rows: readonly string[][]): Thesaurus {
  const thesaurus = new Map<string, string[]>();
  for (const row of rows) {
    for (const phrase of row) {
      const stems = stemsOf(plainWords(phrase));
      const others = row.filter((other) => other !== phrase);
      thesaurus.set(stems, [...(thesaurus.get(stems) ?? []), ...others]);
    }
  }
  return thesaurus;
}

/** Whether a result is as good without the term. */
export const isOptional = ({ key }: Term): boolean => FILLER.has(key) || ASIDES.has(key);

const LONGEST_RUN = 4;

/** Each term, each run of terms, and the synonyms of both. */
export function sensesOf(terms: readonly Term[], thesaurus: Thesaurus): Sense[] {
  const senses: Sense[] = [];
  for (let from = 0; from < terms.length; from++) {
    for (let to = from + 1; to <= Math.min(terms.length, from + LONGEST_RUN); to++) {
      const run = terms.slice(from, to);
      const words = run.flatMap(({ text }) => plainWords(text));
      const bits = (1 << to) - (1 << from);
      const isLoose = run.length === 1 && !FILLER.has(words.join(""));
      const isOpen = to === terms.length;
      const joined = toTerm(words.join(""));
      senses.push({ terms: bits, joined, words, isSynonym: false, isLoose, isOpen });
      if ([words[0], words.at(-1)].some((word = "") => ARTICLES.has(word))) continue;
      for (const phrase of thesaurus.get(stemsOf(words)) ?? []) {
        senses.push({
          terms: bits,
          joined: toTerm(phrase),
          words: plainWords(phrase),
          isSynonym: true,
          isLoose: !phrase.includes(" "),
          isOpen: false,
        });
      }
    }
  }
  return senses;
}
