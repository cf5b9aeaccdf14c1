import { identityOf, isWholeName, type SearchResult } from "../results";

// Two finders offer candidates, and this ranks them all on one scale: points, of which a query's
// ordinary word is worth 1. A result that merely has every word scores 0.
//
//   `node pool`                      found by                     score
//   container.NodePool               words: name, well known       4.1
//   container.Cluster nodePools      spelling: the whole name      2.2
//   gkeonprem.VMwareNodePool         words: a part of the name     1.9
//
// How much spelling counts depends on the query: for `nodePools[0].name` nothing else does.

/** A result, with the evidence of the finder that offers it. */
export type Candidate =
  /** Every term is in some name on its path. See `costs.ts`. */
  | { result: SearchResult; cost: number }
  /** The terms match in any way, or some do not. See `phrase/weights.ts`. */
  | { result: SearchResult; points: number };

/** The points for a name that the query spells whole, and for any other match of its spelling. */
const SPELLING = {
  /** A path, a class, a Terraform name. */
  code: { whole: 100, part: 100 },
  /** Words that break off within a field's name. */
  "half typed": { whole: 8, part: 8 },
  word: { whole: 4.8, part: 4.8 },
  /** A word of the glossary. `subnet` means a `Subnetwork`, and then the fields of that name. */
  "one-word phrase": { whole: 3.5, part: 0.3 },
  /** `bucket name` may well mean the `name` of a bucket. */
  "short phrase": { whole: 2.6, part: 0.3 },
  /** Three words spell a name by no chance. */
  "long phrase": { whole: 5, part: 0.3 },
  /** Words that no result of their own finder has all of. */
  "unmatched phrase": { whole: 8, part: 8 },
} as const;

export type QueryShape = keyof typeof SPELLING;

const COST_PER_POINT = 1000;

function scoreOf(candidate: Candidate, shape: QueryShape): number {
  if ("points" in candidate) return candidate.points;
  const { whole, part } = SPELLING[shape];
  return (isWholeName(candidate.result) ? whole : part) - candidate.cost / COST_PER_POINT;
}

/** The most that a candidate of the spelling finder can score. */
export const spellingCeiling = (shape: QueryShape, mayBeWhole: boolean): number =>
  SPELLING[shape][mayBeWhole ? "whole" : "part"];

/** In a phrase, each better field of the same name costs this, so that one name does not fill the page. */
const [REPEAT, MAX_REPEATS] = [-0.12, 5];

interface Scored {
  result: SearchResult;
  score: number;
}

const byScore = (a: Scored, b: Scored): number => b.score - a.score;

/** Namesakes keep their order among themselves. */
function spreadNamesakes(ranked: readonly Scored[]): Scored[] {
  const seen = new Map<string, number>();
  const spread = ranked.map(({ result, score }) => {
    // A name's plural is as whole a match.
    const name = result.found && (isWholeName(result) ? "" : result.found.field.name);
    const repeats = name === undefined ? 0 : (seen.get(name) ?? 0);
    if (name !== undefined) seen.set(name, repeats + 1);
    return { result, score: score + REPEAT * Math.min(repeats, MAX_REPEATS) };
  });
  return spread.sort(byScore);
}

export interface Finder {
  /** None of its candidates scores more, so it is not asked where enough do. */
  ceiling: number;
  /** Its best candidates: at least one more than the limit, if it has as many. */
  find: () => Candidate[];
}

/** Each result once, at its best score. */
export function rank(
  finders: readonly Finder[],
  shape: QueryShape,
  limit: number,
): { results: SearchResult[]; more: boolean } {
  const best = new Map<string, Scored>();
  let ranked: Scored[] = [];
  for (const { ceiling, find } of finders.toSorted((a, b) => b.ceiling - a.ceiling)) {
    if ((ranked[limit]?.score ?? -Infinity) >= ceiling) break;
    for (const candidate of find()) {
      const [identity, score] = [identityOf(candidate.result), scoreOf(candidate, shape)];
      const known = best.get(identity);
      if (!known || score > known.score) best.set(identity, { result: candidate.result, score });
    }
    ranked = [...best.values()].sort(byScore);
    if (shape.endsWith("phrase")) ranked = spreadNamesakes(ranked);
  }
  return {
    results: ranked.slice(0, limit).map(({ result }) => result),
    more: ranked.length > limit,
  };
}
