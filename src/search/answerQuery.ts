import { moduleSegments } from "../model/ids";
import { foldName } from "../model/words/nameForms";
import { NO_ANSWER, type SearchAnswer } from "./answer";
import type { LinkedHolder } from "./index/linkedGraph";
import type { SearchIndex } from "./index/searchIndex";
import { MAX_TERMS } from "./match/coverage";
import { isTerraformName, matchOtherNames } from "./match/matchOtherNames";
import { findByWords, PAGE, type PhraseSetting, type WordFinds } from "./phrase/searchPhrase";
import { MOST_POINTS } from "./phrase/weights";
import { isFiltering } from "./query/filters";
import { toTerm, type Term } from "./query/parseQuery";
import { wordsOf, type Spelling } from "./query/spelling";
import { COST } from "./rank/costs";
import { findBySpelling, type SearchSetting, type SpellingFinds } from "./rank/rankResults";
import { rank, spellingCeiling, type Candidate, type Finder, type QueryShape } from "./rank/score";
import type { SearchResult } from "./results";

// A query is first interpreted: as code or as words, and with what mended or left out. Then two
// finders offer candidates, which `rank/score.ts` puts in order. One finds by spelling: every term
// is in some name, at any depth. The other finds by words, which may be synonyms, values, or in a
// description, or match nothing.

export interface QuerySetting extends SearchSetting, Omit<PhraseSetting, "describe" | "phrases"> {
  phrases: () => PhraseSetting["phrases"];
  alwaysDescribe: boolean;
  /** The inputs to which examples pass a member's outputs. Undefined until they are loaded. */
  referrersOf: (member: LinkedHolder) => SearchResult[] | undefined;
}

/** What a query is taken to mean, with what each finder has for that. */
interface Interpretation {
  terms: readonly Term[];
  shape: QueryShape;
  corrected?: boolean;
  /** The terms that were left out. */
  ignored?: string[];
  bySpelling?: () => SpellingFinds["candidates"];
  byWords?: () => WordFinds;
}

function once<T>(work: () => T): () => T {
  let done: { value: T } | undefined;
  return () => (done ??= { value: work() }).value;
}

const texts = (terms: readonly Term[]): string[] => terms.map(({ text }) => text);
const joined = (terms: readonly Term[]): Term => toTerm(terms.map(({ key }) => key).join(""));

const BEST = 3;

/** The words that none of the results has. */
const ignoredBy = (results: readonly SearchResult[]): string[] =>
  results[0]?.lacks?.filter((word) => results.every(({ lacks }) => lacks?.includes(word))) ?? [];

/** Below all that matches the query itself. */
const REFERRER_POINTS = -100;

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
    const { filters, limit, referrersOf } = this.setting;
    const meant = this.isPhrase() ? this.asPhrase(this.terms) : this.asName();
    const { terms, shape, corrected = false, bySpelling, byWords } = meant;
    const isPhrase = shape !== "code" && shape !== "word";
    const finders: Finder[] = [];
    if (bySpelling)
      finders.push({ ceiling: spellingCeiling(shape, this.mayBeWhole(terms)), find: bySpelling });
    if (byWords) finders.push({ ceiling: MOST_POINTS, find: () => this.take(byWords(), isPhrase) });
    // Asked for what can be set, a resource's name also finds the inputs that take such a resource.
    const resource = filters.settable ? byWords?.().resource() : undefined;
    const referrers = resource && referrersOf(resource);
    const asCandidate = (result: SearchResult): Candidate => ({ result, points: REFERRER_POINTS });
    if (referrers)
      finders.push({ ceiling: REFERRER_POINTS, find: () => referrers.map(asCandidate) });

    const found = rank(finders, shape, limit);
    const words = isPhrase || !found.more ? byWords?.() : undefined;
    return {
      ...NO_ANSWER,
      ...found,
      gaveUp: this.gaveUp,
      terms: texts(terms),
      corrected,
      ignored: meant.ignored ?? ignoredBy(found.results.slice(0, BEST)),
      basis: {
        synonyms: words?.synonyms ?? [],
        descriptions: words?.described ?? false,
        referencesTo: referrers && resource?.id,
      },
    };
  }

  /** Whether spelling may find a whole name that words do not: a field's, or a removed member's. */
  private mayBeWhole(terms: readonly Term[]): boolean {
    const { rereader, removals } = this.setting;
    return (
      rereader.isName(joined(terms)) ||
      terms.every(({ stem }) => removals.names.containing(stem).length > 0)
    );
  }

  /** How many candidates a finder offers. Up to a page, any limit gives the start of one order. */
  private get enough(): number {
    return Math.max(this.setting.limit, PAGE) + 1;
  }

  /** Only a phrase may have a word that a result lacks. */
  private take({ candidates }: WordFinds, mayLack: boolean): Candidate[] {
    const taken: Candidate[] = [];
    for (const candidate of candidates()) {
      if (candidate.result.lacks && !mayLack) continue;
      if (taken.push(candidate) === this.enough) break;
    }
    return taken;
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
    return (
      terms.length > 1 ||
      /^[A-Z][A-Z\d_]{2,}$/.test(text) ||
      index.glossaryKeys.has(key) ||
      (index.initials.has(key) && !setting.rereader.isName(joined(terms)))
    );
  }

  private bySpelling(
    terms: readonly Term[],
    filters = this.setting.filters,
  ): SpellingFinds["candidates"] {
    const { candidates, gaveUp } = findBySpelling(terms, {
      ...this.setting,
      filters,
      limit: this.enough,
    });
    this.gaveUp ||= gaveUp;
    return candidates;
  }

  private byWords(terms: readonly Term[], describe: PhraseSetting["describe"]): WordFinds {
    const { setting } = this;
    return findByWords(terms, {
      ...setting,
      phrases: setting.phrases(),
      describe: setting.alwaysDescribe ? "always" : describe,
    });
  }

  private asPhrase(typed: readonly Term[], words = this.byWords(typed, "if poor")): Interpretation {
    const { terms, corrected, isComplete } = words;
    const isHalfTyped =
      terms.length > 1 &&
      terms.every(({ key }) => key.length > 2) &&
      isHalfTypedName(this.setting.index, joined(terms));
    const length =
      (["one-word phrase", "short phrase"] as const)[terms.length - 1] ?? "long phrase";
    const shape = isHalfTyped ? "half typed" : isComplete ? length : "unmatched phrase";
    // Spelling adds modules, types, removed things and matches inside a word, which a long phrase seldom means.
    const isWorthSpelling = shape !== "long phrase" || this.mayBeWhole(terms);
    const bySpelling = isWorthSpelling
      ? (): SpellingFinds["candidates"] => this.bySpelling(terms)
      : undefined;
    return { terms, shape, corrected, bySpelling, byWords: () => words };
  }

  /** The first other reading that does better than a cost. */
  private reread(cost: number): Interpretation | undefined {
    for (const { terms, corrected, endsInMap } of this.setting.rereader.readings(this.terms)) {
      const fits = ({ result }: Candidate): boolean => !endsInMap || holdsMap(result);
      const unfiltered = this.bySpelling(terms, {});
      if (!unfiltered.some(fits) || (unfiltered[0]?.cost ?? 0) + COST.otherReading >= cost)
        continue;
      const kept = new Set(texts(terms));
      return {
        terms,
        shape: "code",
        corrected,
        ignored: corrected ? [] : texts(this.terms).filter((text) => !kept.has(text)),
        bySpelling: () => (this.isFiltered ? this.bySpelling(terms) : unfiltered).filter(fits),
      };
    }
    return undefined;
  }

  private get isFiltered(): boolean {
    return isFiltering(this.setting.filters);
  }

  private asName(): Interpretation {
    const { terms } = this;
    const found = this.bySpelling(terms);
    const asTyped: Interpretation = { terms, shape: "code", bySpelling: () => found };
    // A good result that the filters hide shows that the query has no typo.
    const isHidden = (found[0]?.cost ?? Infinity) >= COST.doubtful && this.isFiltered;
    const [{ cost, result: best } = { cost: Infinity, result: undefined }] = isHidden
      ? this.bySpelling(terms, {})
      : found;
    const isWord = terms.length === 1 && !isTerraformName(this.setting.index, terms[0]?.text ?? "");
    if (cost < COST.doubtful && best?.match !== "guess" && !this.startsWithLabel()) {
      const byWords =
        isWord || this.setting.alwaysDescribe
          ? once(() => this.byWords(terms, "never"))
          : undefined;
      // A word that is only begun means nothing yet, beyond its spelling.
      const isPlain =
        isWord &&
        /^[a-z\d]+$/.test(terms[0]?.text ?? "") &&
        this.setting.rereader.isWord(joined(terms));
      return { ...asTyped, shape: isPlain ? "word" : "code", byWords };
    }

    const asWord = isWord ? this.byWords(terms, "if poor") : undefined;
    if (asWord?.isComplete && !asWord.corrected) return this.asPhrase(terms, asWord);
    const other = this.gaveUp
      ? undefined
      : this.reread(best?.match === "guess" ? cost + COST.otherReading : cost);
    if (other) return other;
    const words = terms.flatMap(({ text }) => wordsOf(text)).map((word) => toTerm(word));
    return best || this.gaveUp || words.length > MAX_TERMS ? asTyped : this.asPhrase(words);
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
  if (terms.length === 0) return NO_ANSWER;
  const mended = setting.rereader.withMemberMended(terms);
  const answer = new Question(mended ?? terms, setting).answer();
  return mended ? { ...answer, corrected: true } : answer;
}
