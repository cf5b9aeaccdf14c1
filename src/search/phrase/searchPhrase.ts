import type { LinkedHolder } from "../index/linkedGraph";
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

export interface PhraseRanking {
  terms: readonly Term[];
  corrected: boolean;
  ignored: string[];
  synonyms: string[];
  described: boolean;
  /** Whether the best result has every term. */
  isComplete: boolean;
  isConvincing: boolean;
  /** The resource that the whole phrase names, if it names one. */
  resource: () => LinkedHolder | undefined;
  results: () => Generator<SearchResult>;
}

/** A member of less standing may well have the words by chance. */
const WELL_KNOWN = 0.6;

/** Whether the best result is so plainly what was asked for that descriptions could only add noise. */
function isConvincing({ match, phrases }: Scoring, { best }: Scored): boolean {
  if (!best || best.share < WHOLE || (strongTerms(best.byNames) & match.needed) !== match.needed)
    return false;
  const name = phrases.paths.name[best.path];
  const own = name === undefined ? best.byNames : (match.fields.strengths[name] ?? 0);
  return (own & match.needed) === match.needed || (phrases.standing[best.root] ?? 0) >= WELL_KNOWN;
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

/** Candidates for each result, since one member's repeats lose points. Up to a page, any limit gives the same. */
const [SPARE, PAGE] = [5, 50];

/** Ranks by how much of a phrase each member and field matches, by any means. */
export function searchPhrase(typed: readonly Term[], setting: PhraseSetting): PhraseRanking {
  const { index, phrases, filters, describe, limit } = setting;
  const enough = isFiltering(filters) ? Infinity : SPARE * Math.max(limit, PAGE);
  const asTyped = matchPhrase(index, phrases, typed);
  const match = describe === "never" ? asTyped : mendTypos(asTyped, setting);
  let scoring: Scoring = { index, phrases, match, described: undefined };
  const isWanted = describe === "always" || (describe === "if poor" && isConcept(match));
  let scored = isWanted ? undefined : scorePhrase(scoring, enough);
  const descriptions =
    !scored || (describe === "if poor" && !isConvincing(scoring, scored))
      ? setting.descriptions()
      : undefined;
  if (descriptions)
    scoring = { ...scoring, described: matchDescriptions(descriptions, match.senses) };
  if (descriptions || !scored) scored = scorePhrase(scoring, enough);

  const { best, candidates } = scored;
  const { terms, needed, senses } = match;
  const lacking = best ? needed & ~best.strengths : 0;
  return {
    terms,
    corrected: match !== asTyped,
    ignored: terms.filter((_, at) => lacking & (1 << at)).map(({ text }) => text),
    synonyms: [
      ...new Set(senses.filter(({ isSynonym }) => isSynonym).map(({ joined }) => joined.text)),
    ],
    described: descriptions !== undefined,
    isComplete: best !== undefined && lacking === 0,
    isConvincing: isConvincing(scoring, scored),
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
    results: () => phraseResults(scoring, candidates, filters),
  };
}
