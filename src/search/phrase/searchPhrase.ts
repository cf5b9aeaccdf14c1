import { Flag, type LinkedHolder } from "../index/linkedGraph";
import type { SearchIndex } from "../index/searchIndex";
import { allTerms } from "../match/coverage";
import { isFiltering, type Filters } from "../query/filters";
import type { Term } from "../query/parseQuery";
import type { Rereader } from "../query/readings";
import type { SearchResult } from "../results";
import { matchDescriptions, textsWith, type DescriptionIndex } from "./descriptions";
import { matchPhrase, WHOLE, type PhraseMatch } from "./matchPhrase";
import type { PhraseIndex } from "./phraseIndex";
import { phraseResults } from "./phraseResults";
import { scorePhrase, type Scored, type Scoring } from "./scorePhrase";
import { fairTerms, strongTerms } from "./weights";

export interface PhraseSetting {
  index: SearchIndex;
  phrases: PhraseIndex;
  rereader: Rereader;
  filters: Filters;
  limit: number;
  /** Asking for them is what makes an answer want them. Undefined until they are loaded. */
  descriptions: () => DescriptionIndex | undefined;
  /** When descriptions join. */
  describe: "always" | "if poor" | "never";
}

export interface WordFinds {
  terms: readonly Term[];
  corrected: boolean;
  synonyms: string[];
  described: boolean;
  /** Whether some result has every term. */
  isComplete: boolean;
  /** The resource that the whole phrase names, if it names one. */
  resource: () => LinkedHolder | undefined;
  /** Best first. */
  candidates: () => Generator<{ result: SearchResult; points: number }>;
}

/** A member of less standing may well have the words by chance. */
const WELL_KNOWN = 1;

/** Whether the best result is so plainly what was asked for that descriptions could only add noise. */
function isConvincing({ index, match, phrases }: Scoring, { best }: Scored): boolean {
  if (!best || best.share < WHOLE || (strongTerms(best.byNames) & match.needed) !== match.needed)
    return false;
  // A deprecated field has a successor, which may be named otherwise.
  if ((index.slots[phrases.paths.slot[best.path] ?? -1]?.flags ?? 0) & Flag.deprecated)
    return false;
  const name = phrases.paths.name[best.path];
  const own = name === undefined ? best.byNames : (match.fields.strengths[name] ?? 0);
  const isSpelt =
    name !== undefined && (own & match.needed) === match.needed && match.terms.length > 2;
  return (
    isSpelt || (phrases.standing[best.root] ?? 0) >= Math.min(WELL_KNOWN, phrases.bestStanding)
  );
}

/** Whether each needed term is a word of some name. If not, no result can convince, and a pass is saved. */
function isInNames({ fields, members, surroundings, needed }: PhraseMatch): boolean {
  let all = 0;
  for (const { strengths } of [fields, members, surroundings])
    for (const each of strengths) all |= each;
  return (strongTerms(all) & needed) === needed;
}

/** A thing that goes by several names goes by others too, which only its descriptions tell. */
function isConcept({ senses, terms }: PhraseMatch): boolean {
  return senses.some(
    (sense) => sense.isSynonym && sense.words.length > 1 && sense.terms === allTerms(terms.length),
  );
}

/** The docs have slips of their own, so a word must be in this many texts to count as one. */
const MIN_TEXTS = 3;

function mendTypos(match: PhraseMatch, setting: PhraseSetting): PhraseMatch {
  const { index, phrases, rereader } = setting;
  const { terms, needed, known, senses } = match;
  const isWord = (bit: number): boolean => {
    const descriptions = setting.describe === "never" ? undefined : setting.descriptions();
    const own = senses.filter((sense) => sense.terms === bit);
    if (own.some(({ isSynonym }) => isSynonym)) return true;
    return own.some(
      (sense) =>
        descriptions &&
        textsWith(descriptions, sense).length >= (sense.words.length > 1 ? 1 : MIN_TEXTS),
    );
  };
  const unknown = terms.filter(
    (term, at) =>
      needed & ~known & (1 << at) &&
      !isWord(1 << at) &&
      !rereader.isKnown(term) &&
      rereader.spellingsOf(term).length > 0,
  );
  const [mended] = rereader.corrections(terms, unknown);
  return mended ? matchPhrase(index, phrases, mended) : match;
}

/** Candidates for each result, since one member's repeats lose points. */
const SPARE = 5;
export const PAGE = 50;

/** Finds the members and fields that match much of a phrase, by any means. */
export function findByWords(typed: readonly Term[], setting: PhraseSetting): WordFinds {
  const { index, phrases, filters, describe, limit } = setting;
  const enough = isFiltering(filters) ? Infinity : SPARE * Math.max(limit, PAGE);
  const asTyped = matchPhrase(index, phrases, typed);
  const match = describe === "never" ? asTyped : mendTypos(asTyped, setting);
  let scoring: Scoring = { index, phrases, match, described: undefined };
  const isWanted =
    describe === "always" || (describe === "if poor" && (isConcept(match) || !isInNames(match)));
  let scored = isWanted ? undefined : scorePhrase(scoring, enough);
  const descriptions =
    !scored || (describe === "if poor" && !isConvincing(scoring, scored))
      ? setting.descriptions()
      : undefined;
  if (descriptions)
    scoring = { ...scoring, described: matchDescriptions(descriptions, match.senses) };
  if (descriptions || !scored) scored = scorePhrase(scoring, enough);

  const { candidates } = scored;
  const { terms, needed, senses } = match;
  return {
    terms,
    corrected: match !== asTyped,
    synonyms: [
      ...new Set(senses.filter(({ isSynonym }) => isSynonym).map(({ joined }) => joined.text)),
    ],
    described: descriptions !== undefined,
    isComplete: candidates.some(({ strengths }) => (strengths & needed) === needed),
    resource() {
      const named = candidates.filter(
        ({ path, root, share, byNames }) =>
          path < 0 &&
          share >= WHOLE &&
          (fairTerms(byNames) & needed) === needed &&
          index.holders[root]?.kind === "resource",
      );
      return index.holders[named.sort((a, b) => b.points - a.points)[0]?.root ?? -1];
    },
    candidates: () => phraseResults(scoring, candidates, filters),
  };
}
