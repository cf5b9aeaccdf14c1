import { groupBy } from "../../model/plainData";
import { countBits } from "../match/coverage";
import { WHOLE } from "./matchPhrase";
import type { Candidate, Scoring } from "./scorePhrase";
import { matchedTerms, POINTS } from "./weights";

// A field's words often only say what its block or its member is for. `query insights` fits several
// fields of `insightsConfig`, and `replicate a bucket to a region` fits the `region` of
// `BucketReplicationConfig`. Such a holder is listed just after its field.

/** So many of the best candidates may lift what holds them. */
const LIFTING = 5;
/** A phrase that accounts for less of a name does not name it. */
const NAMED = 0.3;

/** A field of whose name the phrase has less fits it only loosely. */
const LOOSE = 0.45;

/** A field's member and then its blocks, each with the points that it would be lifted to. */
function holdersOf({ phrases, match }: Scoring, { root, path, points }: Candidate): Candidate[] {
  const { parent, name } = phrases.paths;
  const lineage: number[] = [];
  for (let up = parent[path] ?? -1; up >= 0; up = parent[up] ?? -1) lineage.unshift(up);
  let strengths = match.surroundings.strengths[root] ?? 0;
  return [-1, ...lineage].map((up) => {
    const [naming, at] = up < 0 ? [match.members, root] : [match.fields, name[up] ?? 0];
    strengths |= naming.strengths[at] ?? 0;
    const share = naming.shares[at] ?? 0;
    return { root, path: up, strengths, byNames: strengths, share, points: points + POINTS.holder };
  });
}

/** Sorts the candidates, and adds or raises the holders of the best fields. */
export function liftHolders(scoring: Scoring, all: Candidate[]): void {
  const { match, phrases } = scoring;
  const fields = all
    .sort((a, b) => b.points - a.points)
    .slice(0, LIFTING)
    .filter(({ path }) => path >= 0)
    .map((field) => ({
      name: phrases.paths.name[field.path],
      isLoose: field.share < LOOSE,
      named: holdersOf(scoring, field).filter(({ share }) => share >= NAMED),
    }));
  const ofSeveral = [
    ...groupBy(fields, ({ named }) => `${named.at(-1)?.root} ${named.at(-1)?.path}`).values(),
  ]
    .filter((held) => new Set(held.map(({ name }) => name)).size > 1)
    .flatMap(([best]) => best?.named.at(-1) ?? []);
  const namedBySeveral = fields
    .flatMap(({ named }) => named)
    .filter(
      ({ root, path }) =>
        path < 0 && countBits(matchedTerms(match.members.strengths[root] ?? 0) & match.needed) > 1,
    );
  const ofLoose = fields.flatMap(({ isLoose, named }) =>
    isLoose ? (named.findLast(({ path, share }) => path >= 0 && share >= WHOLE) ?? []) : [],
  );
  for (const lifted of [...ofSeveral, ...namedBySeveral, ...ofLoose]) {
    const own = all.find(({ root, path }) => root === lifted.root && path === lifted.path);
    if (own) own.points = Math.max(own.points, lifted.points);
    else all.push(lifted);
  }
}
