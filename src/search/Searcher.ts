import type { StoredDescriptions } from "../format/descriptions";
import type { GraphOutline } from "../format/graph/graph";
import { idOfToken, moduleSegments, qualify, shortToken, splitId } from "../model/ids";
import type { Dictionary } from "./index/Dictionary";
import { searchIndexOf, type SearchIndex } from "./index/searchIndex";
import { MAX_TERMS } from "./match/coverage";
import { decodeDescriptions, type Description } from "./match/matchDescriptions";
import { matchOtherNames, matchTerraformName } from "./match/matchOtherNames";
import { correctTypo, vocabularyOf, type Vocabulary } from "./query/correctTypo";
import type { Filters } from "./query/filters";
import { parseQuery, toTerm, type Term } from "./query/parseQuery";
import { keyOf, wordsOf } from "./query/spelling";
import { indexRemovals } from "./rank/queueRemovals";
import { search, type Ranking, type SearchSetting } from "./rank/rankResults";
import type { Removed } from "./results";

export interface SearchRequest {
  query: string;
  limit: number;
  filters?: Filters;
  /** Has an effect once descriptions have been added. */
  descriptions?: boolean;
}

export interface SearchAnswer extends Ranking {
  /** What was searched for in the end. None where the query has no letters or digits. */
  terms: string[];
  /** Whether the query matched nothing, so that the terms are a correction of it. */
  corrected: boolean;
  /** Whether the query was too long, so that only its end was used. */
  shortened: boolean;
}

const NOTHING: Ranking = { results: [], more: false, gaveUp: false };

/** More unknown terms than this are no slip of the hand. */
const MAX_TYPOS = 2;

/** Answers queries about one version of a package. */
export class Searcher {
  private readonly index: SearchIndex;
  private readonly idByToken = new Map<string, string>();
  private removals = indexRemovals("", []);
  private descriptions: Description[] = [];
  private vocabulary: Vocabulary | undefined;

  constructor(outline: GraphOutline) {
    this.index = searchIndexOf(outline);
    const remember = (token: string, id: string): unknown =>
      this.idByToken.set(shortToken(token).toLowerCase(), id);
    // A current token overrules another member's former one.
    for (const { id, member } of this.index.roots) member?.aliases?.forEach((a) => remember(a, id));
    for (const { id, member } of this.index.roots) if (member) remember(member.token, id);
  }

  get modules(): readonly string[] {
    return this.index.modules.names.filter((name) => name !== "");
  }

  get hasDescriptions(): boolean {
    return this.descriptions.length > 0;
  }

  addDescriptions(stored: StoredDescriptions): void {
    this.descriptions = decodeDescriptions(this.index, stored);
  }

  addRemovals(removals: readonly Removed[]): void {
    this.removals = indexRemovals(this.index.info.name, removals);
    this.vocabulary = undefined;
  }

  /** Does ahead of time the work that would otherwise slow the first keystroke and the first typo. */
  warmUp(): void {
    this.vocabulary ??= vocabularyOf(this.dictionaries());
    this.answer({ query: "a e", limit: 50 });
  }

  answer({ query, limit, filters = {}, descriptions }: SearchRequest): SearchAnswer {
    const { terms, shortened } = parseQuery(query, (token) => this.idOf(token));
    const scope: SearchSetting = {
      index: this.index,
      removals: this.removals,
      descriptions: descriptions ? this.descriptions : [],
      filters,
      limit,
    };
    const answerWith = (ranking: Ranking, used: Term[], corrected = false): SearchAnswer => ({
      ...ranking,
      terms: used.map((term) => term.text),
      corrected,
      shortened,
    });

    const asTyped = terms.length > 0 ? search(terms, scope) : NOTHING;
    if (asTyped.results.length > 0) return answerWith(asTyped, terms);
    for (const reading of this.otherReadings(terms)) {
      const ranking = search(reading, scope);
      if (ranking.results.length > 0) return answerWith(ranking, reading, true);
    }
    return answerWith(asTyped, terms);
  }

  /** A token of another version may have a file or an API version after a module that exists. */
  private idOf(token: string): string {
    const known = this.idByToken.get(shortToken(token).toLowerCase());
    if (known !== undefined) return known;
    const { module, name } = splitId(idOfToken(token));
    const isListed = this.index.modules.names.includes(module);
    return qualify(isListed ? module : (moduleSegments(module)[0] ?? ""), name);
  }

  private dictionaries(): Dictionary[] {
    const { fieldNames, rootNames, modules } = this.index;
    return [fieldNames, rootNames, modules, this.removals.names];
  }

  private spelledOut(key: string): string {
    const names = this.dictionaries().flatMap((each) =>
      each.withKey(key).map((at) => each.names[at]),
    );
    return names[0] ?? key;
  }

  private isKnown(term: Term): boolean {
    const { name, sdk } = this.index.info;
    return (
      [name, sdk.pythonName].some((text) => keyOf(text).includes(term.key)) ||
      this.dictionaries().some((names) =>
        term.forms.some((form) => names.containing(form).length > 0),
      ) ||
      matchOtherNames(this.index, term).length > 0
    );
  }

  /** Other ways to read a query that finds nothing: as an address, a typo, or several words. */
  private *otherReadings(terms: readonly Term[]): Generator<Term[]> {
    // In the address `google_x.main.size`, the second term is the user's own label.
    const [first, label] = terms;
    if (first && label?.dotted && matchTerraformName(this.index, first.text).length > 0) {
      yield terms.filter((term) => term !== label);
    }

    const unknown = terms.filter((term) => !this.isKnown(term));
    if (unknown.length === 0 || unknown.length > MAX_TYPOS) return;
    yield* this.corrections(terms, unknown);

    const words = terms.flatMap((term) =>
      unknown.includes(term) ? wordsOf(term.text).map((word) => toTerm(word)) : [term],
    );
    if (words.length === terms.length || words.length > MAX_TERMS) return;
    const unknownWords = words.filter((word) => !this.isKnown(word));
    if (unknownWords.length === 0) yield words;
    else if (unknownWords.length <= MAX_TYPOS) yield* this.corrections(words, unknownWords);
  }

  private *corrections(terms: readonly Term[], unknown: readonly Term[]): Generator<Term[]> {
    const vocabulary = (this.vocabulary ??= vocabularyOf(this.dictionaries()));
    let readings: Term[][] = [[]];
    for (const term of terms) {
      const choices = unknown.includes(term)
        ? correctTypo(term.key, vocabulary).map((text) =>
            toTerm(this.spelledOut(text), term.dotted),
          )
        : [term];
      readings = readings.flatMap((start) => choices.map((choice) => [...start, choice]));
    }
    yield* readings;
  }
}
