import TinyQueue from "tinyqueue";
import type { LinkedHolder } from "../index/linkedGraph";
import { allTerms } from "../match/coverage";
import { matchName } from "../match/matchName";
import { allowsDeprecation, allowsSubject, type Filters } from "../query/filters";
import { fieldResult, mayBeAllowed } from "../rank/fieldResult";
import { isWholeName, ownerOf, type SearchResult } from "../results";
import { spell } from "../query/spelling";
import { Dictionary } from "../index/Dictionary";
import { WHOLE } from "./matchPhrase";
import { matchSenses } from "./matchSenses";
import type { Candidate, Scoring } from "./scorePhrase";
import { matchedTerms, POINTS, strongTerms } from "./weights";

type How = Pick<SearchResult, "match" | "inContext" | "value" | "lacks">;

function valueListOf({ phrases }: Scoring, path: number): number {
  return phrases.valueListOfSlot[phrases.paths.slot[path] ?? -1] ?? 0;
}

function bestValue(scoring: Scoring, path: number): string | undefined {
  const { phrases, match } = scoring;
  const values = phrases.valueLists[valueListOf(scoring, path)] ?? [];
  const { names, shares } = matchSenses(new Dictionary(values), match.senses);
  const [best = -1] = names.sort((a, b) => (shares[b] ?? 0) - (shares[a] ?? 0));
  return values[best];
}

/** The weakest evidence that a candidate needs is what a reader must be told. */
function howMatched(scoring: Scoring, candidate: Candidate, name: string): How {
  const { terms, needed, values } = scoring.match;
  const { strengths, byNames, path } = candidate;
  const missing = terms.filter((_, at) => needed & ~strengths & (1 << at));
  const lacks = missing.length > 0 ? missing.map(({ text }) => text) : undefined;
  const beyondNames = matchedTerms(strengths & ~byNames) & needed;
  if (beyondNames !== 0) {
    const ofValues = values.strengths[valueListOf(scoring, path)] ?? 0;
    return beyondNames & ~ofValues
      ? { match: "description", inContext: true, lacks }
      : { match: "value", inContext: true, lacks, value: bestValue(scoring, path) };
  }
  const own = matchName(spell(name), terms)?.own;
  const inContext = (needed & ~(own?.terms ?? 0)) !== 0;
  const isLiteral = own !== undefined && own.terms !== 0;
  const restsOnSynonym =
    inContext &&
    scoring.match.senses.some(
      (sense) =>
        sense.isSynonym &&
        sense.terms & needed & ~strongTerms(byNames) & ~(own?.terms ?? 0) & strengths,
    );
  return { match: isLiteral && !restsOnSynonym ? own.kind : "synonym", inContext, lacks };
}

function toResult(
  scoring: Scoring,
  candidate: Candidate,
  root: LinkedHolder,
  filters: Filters,
): SearchResult | undefined {
  const { index, phrases } = scoring;
  if (candidate.path < 0) {
    if (!allowsDeprecation(filters, root.member?.deprecated !== undefined)) return undefined;
    const how = howMatched(scoring, candidate, root.name);
    const inContext = how.lacks !== undefined;
    return { owner: ownerOf(root, index.info.name), path: "", ...how, inContext };
  }
  const names: number[] = [];
  for (let at = candidate.path; at >= 0; at = phrases.paths.parent[at] ?? -1) {
    names.unshift(phrases.paths.name[at] ?? 0);
  }
  const result = fieldResult(index, root, names, filters);
  return result && Object.assign(result, howMatched(scoring, candidate, result.found.field.name));
}

const MAX_REPEATS = 4;

/** The candidates that the filters allow, best first. */
export function* phraseResults(
  scoring: Scoring,
  candidates: readonly Candidate[],
  filters: Filters,
): Generator<{ result: SearchResult; points: number }> {
  const { index, phrases } = scoring;
  const given = new Map<number, number>();
  const queue = new TinyQueue<Candidate & { repeats?: number }>(
    [...candidates],
    (a, b) => b.points - a.points || a.root - b.root || a.path - b.path,
  );
  for (let candidate = queue.pop(); candidate; candidate = queue.pop()) {
    const repeats = Math.min(given.get(candidate.root) ?? 0, MAX_REPEATS);
    if (repeats > (candidate.repeats ?? 0)) {
      const points = candidate.points + POINTS.repeat * (repeats - (candidate.repeats ?? 0));
      queue.push({ ...candidate, points, repeats });
      continue;
    }
    const root = index.holders[candidate.root];
    const slot = index.slots[phrases.paths.slot[candidate.path] ?? -1];
    if (!root || (slot && !mayBeAllowed(filters, slot))) continue;
    if (!allowsSubject(filters, { kind: root.kind, module: root.module, isField: !!slot }))
      continue;
    const result = toResult(scoring, candidate, root, filters);
    if (!result) continue;
    // The fields of one name keep the order of their spelling, unless the words name a member too.
    const { terms, members } = scoring.match;
    const isSpelt = (name: string): boolean =>
      matchName(spell(name), terms)?.own?.terms === allTerms(terms.length);
    if (
      result.found &&
      isWholeName(result) &&
      isSpelt(result.found.field.name) &&
      (members.shares[root.at] ?? 0) < WHOLE
    )
      continue;
    given.set(candidate.root, repeats + 1);
    yield { result, points: candidate.points };
  }
}
