import type { Dictionary } from "../index/Dictionary";
import type { Term } from "../query/parseQuery";
import type { Spelling } from "../query/spelling";
import { COST } from "../rank/costs";
import { atWordStart, exactly, type Coverage } from "./coverage";

/** Where a term lies in a name's key. */
export interface Stretch {
  /** The term's bit. */
  term: number;
  start: number;
  end: number;
  midWord: boolean;
  otherNumber: boolean;
}

export type NameMatchKind = "exact" | "prefix" | "substring" | "scattered";

/** How a result's own name matches. */
export interface OwnMatch {
  /** A `guess` is a Terraform name that only the module and name suggest. */
  kind: NameMatchKind | "guess";
  cost: number;
  /** The terms that need nothing more. */
  terms: number;
  /** Weaker matches of other terms, which a module, member or ancestor may better. */
  coverage: Coverage;
  /** From 0 to 1: how much of the name no term matches. */
  leftover: number;
}

export interface NameMatch {
  own: OwnMatch;
  /** What the name gives to the results beneath it. */
  asContext: Coverage;
}

const MIN_MID_WORD_LENGTH = 3;

/** The form of a term that starts at an offset and ends where a word does. */
function wholeWordsAt({ key, bounds }: Spelling, term: Term, start: number): string | undefined {
  if (!key.startsWith(term.stem, start)) return undefined;
  for (const form of term.forms) {
    if (key.startsWith(form, start) && bounds.includes(start + form.length)) return form;
  }
  return undefined;
}

/** `after` is where the term before ended: a module has no word breaks, yet `cloud run` fits it. */
function bestStart(name: Spelling, term: Term, after: number): number {
  const { key, bounds } = name;
  if (key.startsWith(term.key, after) || wholeWordsAt(name, term, after)) return after;
  let partial = -1;
  for (const start of bounds) {
    if (wholeWordsAt(name, term, start)) return start;
    if (partial < 0 && key.startsWith(term.key, start)) partial = start;
  }
  return partial;
}

/** The names that a term may match. A short one is in half of all names, but counts only at a word's start. */
export function candidatesIn(dictionary: Dictionary, { key, stem }: Term): readonly number[] {
  return key.length < MIN_MID_WORD_LENGTH
    ? dictionary.startingWord(stem)
    : dictionary.containing(stem);
}

function findSpan(name: Spelling, term: Term, bit: number, after = 0): Stretch | undefined {
  if (!name.key.includes(term.stem)) return undefined;
  const atWord = bestStart(name, term, after);
  const midWord = atWord < 0;
  if (midWord && term.key.length < MIN_MID_WORD_LENGTH) return undefined;
  const start = midWord ? name.key.indexOf(term.key) : atWord;
  if (start < 0) return undefined;
  const form = wholeWordsAt(name, term, start) ?? term.key;
  return { term: bit, start, end: start + form.length, midWord, otherNumber: form !== term.key };
}

export function findSpans(name: Spelling, terms: readonly Term[]): Stretch[] {
  const spans: Stretch[] = [];
  terms.forEach((term, at) => {
    const span = findSpan(name, term, 1 << at, spans.at(-1)?.end);
    if (span) spans.push(span);
  });
  return spans;
}

/** In `cluster clusterAutoscaling`, the first term is left for the member to match. */
function withoutOverlaps(spans: Stretch[]): Stretch[] {
  if (spans.length < 2) return spans;
  const kept: Stretch[] = [];
  for (const span of spans.toSorted(
    (a, b) => b.end - b.start - a.end + a.start || b.term - a.term,
  )) {
    if (kept.every(({ start, end }) => span.end <= start || span.start >= end)) kept.push(span);
  }
  return kept.sort((a, b) => a.term - b.term);
}

const termsOf = (spans: readonly Stretch[]): number => spans.reduce((all, s) => all | s.term, 0);

function kindOf(spans: readonly Stretch[], keyLength: number): NameMatchKind {
  if (spans.some((span, at) => at > 0 && span.start !== spans[at - 1]?.end)) return "scattered";
  if (spans[0]?.start !== 0) return "substring";
  return spans.at(-1)?.end === keyLength ? "exact" : "prefix";
}

export function matchName(name: Spelling, terms: readonly Term[]): NameMatch | undefined {
  const spans = findSpans(name, terms);
  if (spans.length === 0) return undefined;
  const atWords = spans.filter((span) => !span.midWord);
  const own = withoutOverlaps(atWords);
  const kind = kindOf(own, name.key.length);
  const matched = own.reduce((length, span) => length + span.end - span.start, 0);
  const midWordTerms = termsOf(spans) & ~termsOf(atWords);
  const whole = matched === name.key.length;
  // A match inside a word is paid for through its coverage.
  let kindCost: number = own.length > 0 ? COST[kind] : COST.prefix;
  if (whole && kind === "scattered") kindCost = COST.reordered;
  return {
    own: {
      kind,
      cost: kindCost + (own.some((span) => span.otherNumber) ? COST.otherNumber : 0),
      terms: termsOf(own),
      coverage: midWordTerms,
      leftover: 1 - matched / name.key.length,
    },
    asContext: midWordTerms | (whole ? exactly : atWordStart)(termsOf(atWords)),
  };
}

/** What a result pays, apart from its context's coverage, for the terms that its name leaves. */
export function ownCost(own: OwnMatch, termCount: number): number {
  const matched = own.terms | own.coverage;
  const last = 1 << (termCount - 1);
  return own.cost + (matched & last ? 0 : COST.lastTermElsewhere);
}
