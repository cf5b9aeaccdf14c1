import type { StoredDescriptions } from "../format/descriptions";
import type { GraphOutline } from "../format/graph/graph";
import type { UsageOverview } from "../format/usage";
import { idOfToken, moduleSegments, qualify, splitId } from "../model/ids";
import { isDestroyed } from "../preview/explanation";
import type { Mention } from "../preview/mention";
import { packageOfToken } from "../preview/packagesIn";
import { isPasted, mayHoldValues } from "../preview/read/freeText";
import { readPaste } from "../preview/read/readPaste";
import { NO_ANSWER, type SearchAnswer, type SearchRequest, type Supplement } from "./answer";
import { answerPaste } from "./answerPaste";
import { answerQuery } from "./answerQuery";
import { Memo } from "./index/Dictionary";
import type { LinkedHolder } from "./index/linkedGraph";
import { searchIndexOf, type SearchIndex } from "./index/searchIndex";
import { holdersOfClass } from "./match/matchOtherNames";
import { descriptionIndexOf, type DescriptionIndex } from "./phrase/descriptions";
import { FILLER } from "./phrase/english";
import { phraseIndexOf, type PhraseIndex } from "./phrase/phraseIndex";
import { parseQuery, toTerm, type Term } from "./query/parseQuery";
import { Rereader } from "./query/readings";
import { indexRemovals } from "./rank/queueRemovals";
import { referrersOf } from "./rank/referrers";
import type { Removed } from "./results";
import { tipsOf } from "./tips";

const MAX_PASTE_LENGTH = 4_000_000;

/** Answers queries about one version of a package. */
export class Searcher {
  private readonly index: SearchIndex;
  private removals = indexRemovals("", []);
  private rereader: Rereader;
  private phraseIndex: PhraseIndex | undefined;
  private descriptionIndex: DescriptionIndex | undefined;
  private readDescriptions: (() => StoredDescriptions) | undefined;
  private usage: UsageOverview | undefined;

  constructor(outline: GraphOutline) {
    this.index = searchIndexOf(outline);
    this.rereader = new Rereader(this.index, this.removals.names);
  }

  get modules(): readonly string[] {
    return this.index.modules.names.filter((name) => name !== "");
  }

  /** `read` is called for the first query that needs them. */
  addDescriptions(read: () => StoredDescriptions): void {
    this.readDescriptions = read;
  }

  addUsage(usage: UsageOverview): void {
    this.usage = usage;
  }

  addRemovals(removals: readonly Removed[]): void {
    this.removals = indexRemovals(this.index.info.name, removals);
    this.rereader = new Rereader(this.index, this.removals.names);
  }

  /** Does ahead of time the work that would otherwise slow the first keystroke and the first typo. */
  warmUp(): void {
    this.rereader.prepare();
    for (const query of ["a.e", "e a"]) this.answer({ query, limit: 50 });
  }

  answer(request: SearchRequest): SearchAnswer {
    const { query } = request;
    if (query.trim() === "") return { ...NO_ANSWER, tips: tipsOf(this.index), shareable: "" };
    if (isPasted(query)) return this.answerPasted(request);
    const [{ token } = {}] = query.includes(":") ? readPaste(query).mentions : [];
    if (token && this.isForeign(token)) return { ...NO_ANSWER, strangers: [token], shareable: "" };
    const answer = this.answerTyped(request);
    return mayHoldValues(request)
      ? { ...answer, shareable: this.withoutValues(query, answer) }
      : answer;
  }

  /** The query itself if it has only the package's own words, and else those words. */
  private withoutValues(query: string, { terms, corrected, shortened }: SearchAnswer): string {
    const isOwnWord = (term: Term): boolean =>
      FILLER.has(term.key) || this.index.glossaryKeys.has(term.key) || this.rereader.isKnown(term);
    // Parsing drops some parts, and a guess at a Terraform name passes over some, so each is tested.
    const hasOnlyOwnWords = (text: string): boolean =>
      (text.match(/[\p{L}\p{N}]+/gu) ?? []).every(
        (word) => /^\d$/.test(word) || isOwnWord(toTerm(word)),
      );
    const isOwn = (term: Term): boolean =>
      this.index.terraformNames.positionOf(term.text) >= 0 ||
      (isOwnWord(term) && hasOnlyOwnWords(term.text));
    const typed = parseQuery(query, (token) => this.idOf(token)).terms;
    const isClean = !isPasted(query) && !corrected && !shortened && hasOnlyOwnWords(query);
    if (isClean && typed.every(isOwn)) return query;
    // Of a token that is not the package's, even the parts that are words may be a login's.
    if (/^\S+:\S*:\S+$/.test(query) && !query.startsWith(`${this.index.info.name}:`)) return "";
    const separator = typed.slice(1).every(({ dotted }) => dotted) ? "." : " ";
    // The pieces of a term that was split may each be a word, and still spell a value.
    const kept =
      corrected && terms.length === typed.length ? terms.map((text) => toTerm(text)) : typed;
    return kept
      .filter(isOwn)
      .map(({ text }) => text)
      .join(separator);
  }

  private phrases(): PhraseIndex {
    return (this.phraseIndex ??= phraseIndexOf(this.index));
  }

  private isForeign(token: string): boolean {
    return !this.index.memberOfToken(token) && packageOfToken(token) !== this.index.info.name;
  }

  /** A token of another version may have a file or an API version after a module that exists. */
  private idOf(token: string): string {
    const known = this.index.memberOfToken(token);
    if (known) return known.id;
    const { module, name } = splitId(idOfToken(token));
    const isListed = this.index.modules.names.includes(module);
    return qualify(isListed ? module : (moduleSegments(module)[0] ?? ""), name);
  }

  private answerTyped({ query, limit, filters = {}, descriptions }: SearchRequest): SearchAnswer {
    const { index, removals, rereader } = this;
    const { terms, shortened, kind } = parseQuery(query, (token) => this.idOf(token));
    const wants = new Set<Supplement>();
    const answer = answerQuery(terms, {
      ...{ index, removals, rereader, limit },
      filters: kind && !filters.kind ? { ...filters, kind } : filters,
      alwaysDescribe: descriptions === true,
      phrases: () => this.phrases(),
      descriptions: () => {
        if (!this.readDescriptions) return void wants.add("descriptions");
        return (this.descriptionIndex ??= descriptionIndexOf(index, this.readDescriptions()));
      },
      referrersOf: (member) => {
        if (!this.usage) return void wants.add("usage");
        return this.usage.length > 0 ? referrersOf(index, this.usage, member, filters) : undefined;
      },
    });
    return { ...answer, shortened, wants: [...wants] };
  }

  /** A text that names just one thing is a query for it, which also finds the things like it. */
  private queryIn(
    text: string,
    mentions: readonly Mention[],
    fieldCount: number,
  ): string | undefined {
    const [only, ...others] = mentions;
    if (others.length > 0 || (only && isDestroyed(only))) return undefined;
    const subject = only?.token ?? only?.className;
    if (subject !== undefined)
      return fieldCount === 0 &&
        only?.complaints.length === 0 &&
        !(only?.token && this.isForeign(subject))
        ? subject
        : undefined;
    const isPath = (path: string): boolean =>
      path.split(/[.[]/).some((name) => name !== "" && this.rereader.isName(toTerm(name)));
    const { fields = [] } = only ?? {};
    const known = fields.filter(({ path }) => isPath(path));
    const paths =
      known.length > 0
        ? known
        : fields.filter(({ path, isGuess }) => !isGuess || /^[A-Z]\w+Args/.test(path));
    if (paths.length > 1 && fieldCount > 1) return undefined;
    const [longest] = paths
      .map(({ path }) => path)
      .sort((a, b) => b.split(".").length - a.split(".").length);
    return longest ?? (/[\n\r]/.test(text.trim()) ? undefined : text);
  }

  private answerPasted(request: SearchRequest): SearchAnswer {
    const { index } = this;
    const { query, limit, filters = {} } = request;
    const classes = new Memo<LinkedHolder[]>(1000);
    const holderOf = (name: string): LinkedHolder | undefined =>
      classes.get(name, () => holdersOfClass(index, name))[0];
    const paste = readPaste(query.slice(0, MAX_PASTE_LENGTH), (name) => {
      const holder = holderOf(name);
      return holder && (holder.member ? "member" : "type");
    });
    const { mentions, totals } = paste;
    const { results, fieldCount, ...pasted } = answerPaste(
      { index, filters, standing: () => this.phrases().standing, holderOfClass: holderOf },
      paste,
    );
    const single = this.queryIn(query, mentions, fieldCount);
    if (single === undefined) {
      const shortened = query.length > MAX_PASTE_LENGTH;
      return {
        ...NO_ANSWER,
        ...pasted,
        totals,
        results: results.slice(0, limit),
        more: results.length > limit,
        shortened,
      };
    }
    const answer = this.answerTyped({ ...request, query: single });
    const token =
      single === mentions[0]?.token ? index.memberOfToken(single)?.member?.token : undefined;
    return { ...answer, shareable: token ?? this.withoutValues(single, answer) };
  }
}
