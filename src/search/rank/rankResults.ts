import type { SearchIndex } from "../index/searchIndex";
import { matchQuery, type QueryMatch } from "../match/matchQuery";
import type { Filters } from "../query/filters";
import type { Term } from "../query/parseQuery";
import type { SearchResult } from "../results";
import { HitQueue } from "./HitQueue";
import { queueFields, type Seed } from "./queueFields";
import { queueOwners } from "./queueOwners";
import { queueRemovals, type RemovalIndex } from "./queueRemovals";

export interface SearchRun {
  index: SearchIndex;
  match: QueryMatch;
  filters: Filters;
  queue: HitQueue;
}

export interface SearchSetting {
  index: SearchIndex;
  removals: RemovalIndex;
  filters: Filters;
  limit: number;
}

export interface SpellingFinds {
  /** Best first. */
  candidates: { result: SearchResult; cost: number }[];
  /** Whether the query led down too many paths to follow them all, so results may be missing. */
  gaveUp: boolean;
}

/** Far above what real queries need, and reached in a fraction of a second. */
const BASE_STEPS = 150_000;
const STEPS_PER_RESULT = 100;

function seedsByName({ index, match }: SearchRun): Seed[] {
  const byClass = match.holders.map(({ holder, own }) => ({ own, slots: holder.parents }));
  return [...match.fields]
    .map(([name, { own }]): Seed => ({ own, slots: index.slotsByName[name] ?? [] }))
    .concat(byClass.filter(({ slots }) => slots.length > 0));
}

/** Finds everything that the terms match as they stand. */
export function findBySpelling(terms: readonly Term[], scope: SearchSetting): SpellingFinds {
  const { index, filters, limit } = scope;
  const queue = new HitQueue(BASE_STEPS + STEPS_PER_RESULT * limit);
  const run: SearchRun = { index, match: matchQuery(index, terms), filters, queue };
  queueOwners(run);
  queueFields(run, seedsByName(run));
  queueRemovals(run, scope.removals);

  const candidates: SpellingFinds["candidates"] = [];
  for (const candidate of queue.results()) {
    if (candidates.push(candidate) === limit) break;
  }
  return { candidates, gaveUp: queue.gaveUp };
}
