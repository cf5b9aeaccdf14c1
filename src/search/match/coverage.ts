import { COST } from "../rank/costs";

/**
 * Which of a query's terms are matched and how well, as bits, so that the coverage of a path is
 * the union of its names'. Each term has three: matched at all, at a word's start, and exactly.
 */
export type Coverage = number;

export const MAX_TERMS = 10;

const TERM_BITS = (1 << MAX_TERMS) - 1;

/** The first bit of each of `count` terms. Any such set of terms is also its weakest coverage. */
export const allTerms = (count: number): number => (1 << count) - 1;

export function termsWhere<T>(terms: readonly T[], holds: (term: T) => boolean): number {
  return terms.reduce((bits, term, at) => (holds(term) ? bits | (1 << at) : bits), 0);
}

export const atWordStart = (terms: number): Coverage => terms | (terms << MAX_TERMS);

export const exactly = (terms: number): Coverage => atWordStart(terms) | (terms << (2 * MAX_TERMS));

export const exactTerms = (coverage: Coverage): number => (coverage >> (2 * MAX_TERMS)) & TERM_BITS;

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** What it costs that some terms are covered no better than this: infinite if one is not at all. */
export function coverageCost(coverage: Coverage, terms: number): number {
  if ((coverage & terms) !== terms) return Infinity;
  return (
    countBits(terms & ~exactTerms(coverage)) * COST.partialTerm +
    countBits(terms & ~(coverage >> MAX_TERMS)) * COST.midWordTerm
  );
}
