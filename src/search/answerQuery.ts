import { moduleSegments } from "../model/ids";
import { foldName } from "../model/words/nameForms";
import { NO_ANSWER, type SearchAnswer } from "./answer";
import type { LinkedHolder } from "./index/linkedGraph";
import type { SearchIndex } from "./index/searchIndex";
import { MAX_TERMS } from "./match/coverage";
import { isTerraformName, matchOtherNames } from "./match/matchOtherNames";
import { searchPhrase, type PhraseRanking, type PhraseSetting } from "./phrase/searchPhrase";
import { isFiltering } from "./query/filters";
import { toTerm, type Term } from "./query/parseQuery";
import type { Reading } from "./query/readings";
import { wordsOf, type Spelling } from "./query/spelling";
import { COST } from "./rank/costs";
import { search, searchRemovals, type Ranking, type SearchSetting } from "./rank/rankResults";
import { identityOf, type SearchResult } from "./results";

// Two rankings share the work. `rank/` takes a name or a path: every term must be in some name, at
// any depth. `phrase/` takes plain words, which may be synonyms, values, or in a description, or
// match nothing. The shape of the query decides which leads, and the other fills up the list.

export interface QuerySetting extends SearchSetting, Omit<PhraseSetting, "describe" | "phrases"> {
  phrases: () => PhraseSetting["phrases"];
  alwaysDescribe: boolean;
  /** The inputs to which examples pass a member's outputs. Undefined until they are loaded. */
  referrersOf: (member: LinkedHolder) => SearchResult[] | undefined;
}

type Source = () => Iterable<SearchResult>;

/** The sources are asked in turn, and only until there is enough. */
function firstOf(
  sources: readonly Source[],
  limit: number,
): Pick<SearchAnswer, "results" | "more"> {
  const results = new Map<string, SearchResult>();
  for (const source of sources) {
    for (const result of source()) {
      const identity = identityOf(result);
      if (results.has(identity)) continue;
      if (results.size === limit) return { results: [...results.values()], more: true };
      results.set(identity, result);
    }
  }
  return { results: [...results.values()], more: false };
}

function once<T>(work: () => T): () => T {
  let done: { value: T } | undefined;
  return () => (done ??= { value: work() }).value;
}

const isWholeName = ({ match, inContext }: SearchResult): boolean =>
  match === "exact" && !inContext;

/** How many likelier results may stand before those whose name is the very phrase. */
const MAX_LEADERS = 3;

/** `bucket name` may mean a bucket's `name`, but three words spell a field's name by no chance. */
function* leadersOf(
  results: Iterable<SearchResult>,
  whole: Term,
  words: number,
): Generator<SearchResult> {
  let count = 0;
  for (const result of results) {
    const isWhole = whole.forms.includes(foldName(result.found?.field.name ?? result.owner.name));
    if (isWhole || (result.found && words > 2) || count++ === MAX_LEADERS) return;
    yield result;
  }
}

/** Whether some field's name starts with the phrase, and every such name goes on within its last word. */
function isHalfTypedName({ fieldNames }: SearchIndex, { key }: Term): boolean {
  const begun = fieldNames
    .containing(key)
    .map((at) => fieldNames.spelling(at))
    .filter((name) => name.key.startsWith(key));
  const endsWord = ({ bounds }: Spelling): boolean =>
    bounds.some((bound) => bound >= key.length && bound <= key.length + 2);
  return begun.length > 0 && !begun.some(endsWord);
}

class Question {
  private gaveUp = false;

  constructor(
    private readonly terms: Term[],
    private readonly setting: QuerySetting,
  ) {}

  answer(): SearchAnswer {
    return this.isPhrase() ? this.answerPhrase(this.terms) : this.answerName();
  }

  private isPhrase(): boolean {
    const { terms, setting } = this;
    const { index } = setting;
    const isCode = (term: Term): boolean =>
      term.dotted ||
      isTerraformName(index, term.text) ||
      (/[a-z][A-Z]/.test(term.text) &&
        matchOtherNames(index, term).some(({ cost }) => cost === COST.byClassName));
    if (terms.some(isCode)) return false;
    const [{ text, key } = toTerm("")] = terms;
    // A word in capitals is likelier a value, and a word of the glossary means more than its letters.
    return terms.length > 1 || /^[A-Z][A-Z\d_]{2,}$/.test(text) || index.glossaryKeys.has(key);
  }

  private byName(terms: readonly Term[], filters = this.setting.filters): Ranking {
    const ranking = search(terms, { ...this.setting, filters, limit: this.setting.limit + 1 });
    this.gaveUp ||= ranking.gaveUp;
    return ranking;
  }

  private byPhrase(terms: readonly Term[], describe: PhraseSetting["describe"]): PhraseRanking {
    const { setting } = this;
    return searchPhrase(terms, {
      ...setting,
      phrases: setting.phrases(),
      describe: setting.alwaysDescribe ? "always" : describe,
    });
  }

  /** Asked for what can be set, a resource's name also finds the inputs that take such a resource. */
  private finish(
    sources: Source[],
    phrase: (() => PhraseRanking) | undefined,
    rest: Partial<SearchAnswer>,
  ): SearchAnswer {
    const { filters, limit, referrersOf } = this.setting;
    const resource = filters.settable ? phrase?.().resource() : undefined;
    const referrers = resource && referrersOf(resource);
    const found = firstOf([...sources, () => referrers ?? []], limit);
    const { synonyms = [], described = false } =
      (!found.more || this.isPhrase() ? phrase?.() : undefined) ?? {};
    const basis = { synonyms, descriptions: described, referencesTo: referrers && resource?.id };
    return { ...NO_ANSWER, ...found, gaveUp: this.gaveUp, basis, ...rest };
  }

  private answerPhrase(
    typed: readonly Term[],
    phrase = this.byPhrase(typed, "if poor"),
  ): SearchAnswer {
    const { terms, corrected, ignored } = phrase;
    const names = once(() => this.byName(terms).results);
    const { index, rereader, removals } = this.setting;
    const whole = toTerm(terms.map(({ key }) => key).join(""));
    const mayBeRemoved = terms.some(({ stem }) => removals.names.containing(stem).length > 0);
    const sources: Source[] = [
      ...(rereader.isName(whole)
        ? [
            () => leadersOf(phrase.results(), whole, terms.length),
            () => names().filter(isWholeName),
          ]
        : []),
      ...(terms.length > 1 &&
      terms.every(({ key }) => key.length > 2) &&
      isHalfTypedName(index, whole)
        ? [() => names().filter(({ inContext }) => !inContext)]
        : []),
      ...(!phrase.isConvincing && mayBeRemoved ? [() => this.removedOnly(terms, phrase)] : []),
      // The match that phrases lack may lie on a path that only names follow.
      ...(!phrase.isComplete && this.setting.phrases().paths.isCut ? [names] : []),
      phrase.results,
      // Names add modules, types and matches inside a word, which no long phrase means.
      ...(terms.length <= 2 || !phrase.isComplete ? [names] : []),
    ];
    const answer = this.finish(sources, () => phrase, {
      terms: terms.map(({ text }) => text),
      corrected,
    });
    return { ...answer, ignored: answer.results[0]?.lacks ? ignored : [] };
  }

  /** What is gone is in no ranking of phrases. It leads where its whole name is in the phrase, or nothing else fits. */
  private removedOnly(terms: readonly Term[], { isComplete }: PhraseRanking): SearchResult[] {
    return searchRemovals(terms, this.setting)
      .filter(({ match }) => match === "exact" || !isComplete)
      .slice(0, MAX_LEADERS);
  }

  /** The first other reading that does better than a cost. */
  private reread(cost: number): (Reading & { ranking: Ranking }) | undefined {
    for (const reading of this.setting.rereader.readings(this.terms)) {
      const ranking = this.byName(reading.terms, {});
      const results = reading.endsInMap ? ranking.results.filter(holdsMap) : ranking.results;
      if (results.length === 0 || ranking.cost + COST.otherReading >= cost) continue;
      const filtered = this.isFiltered ? this.byName(reading.terms) : ranking;
      const kept = reading.endsInMap ? filtered.results.filter(holdsMap) : filtered.results;
      return { ...reading, ranking: { ...filtered, results: kept } };
    }
    return undefined;
  }

  private get isFiltered(): boolean {
    return isFiltering(this.setting.filters);
  }

  private answerName(): SearchAnswer {
    const { terms } = this;
    const texts = (some: readonly Term[]): string[] => some.map(({ text }) => text);
    const asTyped = this.byName(terms);
    // What the filters hide is no reason to doubt the query.
    const {
      cost,
      results: [best],
    } = asTyped.cost >= COST.doubtful && this.isFiltered ? this.byName(terms, {}) : asTyped;
    const isWord = terms.length === 1 && !isTerraformName(this.setting.index, terms[0]?.text ?? "");
    const isPlain = isWord || this.setting.alwaysDescribe;
    if (cost < COST.doubtful && best?.match !== "guess" && !this.startsWithLabel()) {
      const phrase = isPlain ? once(() => this.byPhrase(terms, "never")) : undefined;
      const others = (): SearchResult[] =>
        [...(phrase?.().results() ?? [])].filter(
          ({ match, lacks, path }) =>
            !lacks &&
            (match === "value" || match === "description" || (match === "synonym" && path !== "")),
        );
      return this.finish([() => asTyped.results, others], phrase, { terms: texts(terms) });
    }

    const asWord = isWord ? this.byPhrase(terms, "if poor") : undefined;
    if (asWord?.isComplete && !asWord.corrected) return this.answerPhrase(terms, asWord);
    const other = this.gaveUp
      ? undefined
      : this.reread(best?.match === "guess" ? cost + COST.otherReading : cost);
    if (other) {
      const kept = new Set(texts(other.terms));
      const ignored = other.corrected ? [] : texts(terms).filter((text) => !kept.has(text));
      return this.finish([() => other.ranking.results], undefined, {
        terms: texts(other.terms),
        corrected: other.corrected,
        ignored,
      });
    }
    const words = terms.flatMap(({ text }) => wordsOf(text)).map((word) => toTerm(word));
    if (best || this.gaveUp || words.length > MAX_TERMS)
      return this.finish([() => asTyped.results], undefined, { terms: texts(terms) });
    return this.answerPhrase(words);
  }

  /** In `db.settings.tier`, the first term is the user's own name, although some names start so. */
  private startsWithLabel(): boolean {
    const [first, second, third] = this.terms;
    if (!first || !second?.dotted || !third?.dotted) return false;
    const { index, rereader } = this.setting;
    return (
      !rereader.isName(first) &&
      !index.packageKeys.includes(first.key) &&
      !index.modules.names.some((name) => foldName(moduleSegments(name)[0] ?? "") === first.key) &&
      matchOtherNames(index, first).length === 0
    );
  }
}

function holdsMap({ found }: SearchResult): boolean {
  const type = found?.field.type;
  const items = type?.kind === "array" ? type.items : type;
  return items?.kind === "map" || items?.kind === "any";
}

export function answerQuery(terms: Term[], setting: QuerySetting): SearchAnswer {
  return terms.length === 0 ? NO_ANSWER : new Question(terms, setting).answer();
}
