import type { StoredDescriptions } from "../../format/descriptions";
import { positionsIn } from "../../format/graph/textColumn";
import { descriptionWords, PART_SEPARATOR } from "../index/descriptionWords";
import { Dictionary, Memo } from "../index/Dictionary";
import type { SearchIndex } from "../index/searchIndex";
import { countBits } from "../match/coverage";
import { stemOf } from "./english";
import { keyOfSense, type Sense } from "./senses";
import { fairly, matchedTerms, weakly } from "./weights";

/** The descriptions of a version, by their words. */
export interface DescriptionIndex {
  /** With a space before and after each word. */
  texts: string[];
  words: Dictionary;
  /** For each word, the texts that have it. */
  postings: number[][];
  textOfHolder: Int32Array;
  summaryOfHolder: Int32Array;
  examplesOfHolder: Int32Array;
  textOfSlot: Int32Array;
  textsBySense: Memo<number[]>;
}

export function descriptionIndexOf(
  index: SearchIndex,
  stored: StoredDescriptions,
): DescriptionIndex {
  if (stored.uses.length !== index.holders.length + index.slots.length) {
    throw new Error("The description index is not of this version.");
  }
  const texts = [...stored.texts];
  const byHolder = (): Int32Array => new Int32Array(index.holders.length).fill(-1);
  const [textOfHolder, summaryOfHolder, examplesOfHolder] = [byHolder(), byHolder(), byHolder()];
  const textOfSlot = new Int32Array(index.slots.length);
  const nextPosition = positionsIn(stored);
  for (const holder of index.holders) {
    const position = (textOfHolder[holder.at] = nextPosition());
    const [summary = "", examples = "", text] = stored.texts[position]?.split(PART_SEPARATOR) ?? [];
    if (text !== undefined) {
      texts[position] = text;
      summaryOfHolder[holder.at] = texts.push(summary) - 1;
      examplesOfHolder[holder.at] = texts.push(examples) - 1;
    }
    for (const slot of holder.slots) textOfSlot[slot.at] = nextPosition();
  }
  const postings = new Map<string, number[]>();
  texts.forEach((text, at) => {
    for (const word of text.split(" ")) {
      const having = postings.get(word);
      if (!having) postings.set(word, [at]);
      else if (having.at(-1) !== at) having.push(at);
    }
  });
  return {
    texts: texts.map((text) => ` ${text} `),
    summaryOfHolder,
    examplesOfHolder,
    words: new Dictionary([...postings.keys()]),
    postings: [...postings.values()],
    textOfHolder,
    textOfSlot,
    textsBySense: new Memo(200),
  };
}

/** A shorter start of a word is in too many descriptions to mean anything. */
const MIN_OPEN_LENGTH = 4;

function wordsLike({ words }: DescriptionIndex, { joined, isOpen }: Sense): number[] {
  const stem = stemOf(joined.key);
  const mayBegin = isOpen && joined.key.length >= MIN_OPEN_LENGTH;
  return words.containing(stem).filter((at) => {
    const word = words.keys[at] ?? "";
    return (
      word.startsWith(stem) && (stemOf(word) === stem || (mayBegin && word.startsWith(joined.key)))
    );
  });
}

/** The texts that have the sense's words in a row. */
function textsWithPhrase({ words, postings, texts }: DescriptionIndex, phrase: string[]): number[] {
  const start = ` ${[...phrase.slice(0, -1), stemOf(phrase.at(-1) ?? "")].join(" ")}`;
  const [first = -1] = words.withKey(phrase[0] ?? "");
  return postings[first]?.filter((at) => texts[at]?.includes(start)) ?? [];
}

/** The texts that have a sense, as one word or as several. A text may be given twice. */
export function textsWith(index: DescriptionIndex, sense: Sense): number[] {
  return index.textsBySense.get(keyOfSense(sense), () => {
    const phrase = descriptionWords(sense.words.join(" ")).split(" ");
    if (phrase[0] === "") return [];
    const joined = wordsLike(index, sense).map((word) => index.postings[word] ?? []);
    return (phrase.length > 1 ? textsWithPhrase(index, phrase) : []).concat(...joined);
  });
}

export interface DescriptionFits {
  index: DescriptionIndex;
  /** By text. Terms that stand in a row are fair evidence, and any others weak. */
  strengths: Int32Array;
  /** From 0 to 1: how likely the text is about what matched, which a short one is. */
  shareOf: (text: number) => number;
}

/** A text of this many letters for each matched term is half about them. */
const LETTERS_PER_TERM = 40;

export function matchDescriptions(
  index: DescriptionIndex,
  senses: readonly Sense[],
): DescriptionFits {
  const strengths = new Int32Array(index.texts.length);
  for (const sense of senses) {
    const isTelling = descriptionWords(sense.words.join(" ")).includes(" ");
    // One word for another would match half of all texts.
    if (sense.isSynonym && !isTelling && sense.joined.key.length < MIN_OPEN_LENGTH) continue;
    const strength = (isTelling && !sense.isSynonym ? fairly : weakly)(sense.terms);
    for (const at of textsWith(index, sense)) strengths[at] = (strengths[at] ?? 0) | strength;
  }
  const shareOf = (text: number): number => {
    const letters = countBits(matchedTerms(strengths[text] ?? 0)) * LETTERS_PER_TERM;
    return letters / (letters + (index.texts[text]?.length ?? 0));
  };
  return { index, strengths, shareOf };
}
