import { MAX_TERMS } from "../match/coverage";

/**
 * How well a result fits a query's words: its points are added, and more is better. A term of
 * ordinary rarity is worth 1. The values were fitted to the queries of `test/search/queries/`.
 */
export const POINTS = {
  // The share of its worth that a term earns.
  strong: 1,
  fair: 0.8,
  weak: 0.5,
  missing: -0.35,
  /** How much a match counts that is only in a member's fields, or deep in its description. */
  hint: 0.6,

  // What a term is worth.
  filler: 0.05,
  aside: 0.55,
  commonest: 0.8,
  rarest: 1.2,

  // At most, for the share of a name that the phrase accounts for.
  fieldName: 0.95,
  value: 0.4,
  description: 0.2,
  /** The member of a field. */
  memberAbove: 0.85,
  memberInPart: 0.7,
  /** Where the member has all of the phrase. */
  memberItself: 1.2,
  module: 0.55,
  /** A member's summary, as far as its name is not what matches. */
  summary: 0.65,
  /** The name is all of the phrase, and the phrase all of the name. */
  wholeName: 0.3,
  /** A member's own name has all of the phrase. */
  withinName: 0.25,

  member: 0.55,
  /** The result's own name has the phrase's head noun. */
  headInMember: 0.4,
  headInField: 0.17,
  /** A member is named after the phrase's verb: `SecretRotation` for `rotate a secret`. */
  verb: 0.6,

  /** For each ancestor, as far as the phrase leaves its name unmentioned. */
  ancestor: -0.2,
  depth: -0.13,
  /** A field whose name only repeats what the path to it has matched. */
  echo: -0.65,
  outputOnly: -0.65,
  function: -0.5,
  /** Further, for a function's field: most only repeat a resource's. */
  ofFunction: -0.25,
  /** For a function and its fields, where the phrase asks to look something up. */
  lookUp: 0.8,
  deprecated: -0.4,
  /** A member that is deprecated, or only a variant of another, and its fields. */
  sidelined: -0.9,

  /** At most, for a member that many examples use, and for a large one of a large module. */
  mentions: 0.72,
  size: 0.75,

  /** For each better result of the same member, so that one member does not fill the first page. */
  repeat: -0.05,
  /** A result that lacks a term is listed only this close to the best. */
  margin: 0.8,
} as const;

/** No result has more points. */
export const MOST_POINTS = Object.values(POINTS).reduce((sum, each) => sum + Math.max(0, each), 0);

/** Which terms are matched and how well: ten bits for each of weak, fair and strong. */
export type Strengths = number;

const TERM_BITS = (1 << MAX_TERMS) - 1;

export const weakly = (terms: number): Strengths => terms;
export const fairly = (terms: number): Strengths => terms | (terms << MAX_TERMS);
export const strongly = (terms: number): Strengths => fairly(terms) | (terms << (2 * MAX_TERMS));

export const matchedTerms = (strengths: Strengths): number => strengths & TERM_BITS;
export const fairTerms = (strengths: Strengths): number => (strengths >> MAX_TERMS) & TERM_BITS;
export const strongTerms = (strengths: Strengths): number => strengths >> (2 * MAX_TERMS);

/** Gives the points for any strengths, from a table of what each set of terms is worth. */
export function scorerOf(worths: readonly number[]): (strengths: Strengths) => number {
  const sums = new Float64Array(1 << worths.length);
  worths.forEach((worth, at) => {
    for (let lower = 0; lower < 1 << at; lower++)
      sums[lower | (1 << at)] = (sums[lower] ?? 0) + worth;
  });
  const allMissing = (sums.at(-1) ?? 0) * (POINTS.missing - POINTS.strong);
  return (strengths) =>
    allMissing +
    (sums[matchedTerms(strengths)] ?? 0) * (POINTS.weak - POINTS.missing) +
    (sums[fairTerms(strengths)] ?? 0) * (POINTS.fair - POINTS.weak) +
    (sums[strongTerms(strengths)] ?? 0) * (POINTS.strong - POINTS.fair);
}
