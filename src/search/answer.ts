import { completeErrors, type ErrorSources } from "../preview/explain/errors";
import type { PastedResource } from "../preview/explanation";
import type { Paste } from "../preview/mention";
import type { Filters } from "./query/filters";
import type { SearchResult } from "./results";
import type { Tip } from "./tips";

export interface SearchRequest {
  query: string;
  limit: number;
  filters?: Filters;
  /** Search descriptions even where names answer well. */
  descriptions?: boolean;
  /** It came from the clipboard, so it may hold values whatever it looks like. */
  isPaste?: boolean;
}

/** The files beyond the name index, which are loaded only for the queries that need them. */
export type Supplement = "descriptions" | "usage" | "rules";

/** What was searched besides names and allowed values. */
export interface Basis {
  synonyms: string[];
  descriptions: boolean;
  /** The member whose outputs the examples pass to some of the results. */
  referencesTo?: string;
}

export interface SearchAnswer {
  /** Best first, or in the order of a pasted text. */
  results: SearchResult[];
  /** Whether there are more results than the limit. */
  more: boolean;
  /** Whether the query led down too many paths to follow them all, so results may be missing. */
  gaveUp: boolean;
  /** What was searched for in the end. None where the query has no letters or digits. */
  terms: string[];
  /** Whether the query matched nothing, so that the terms are a correction of it. */
  corrected: boolean;
  /** Whether the query was too long, so that only a part of it was used. */
  shortened: boolean;
  /** The words that the best results do not match. */
  ignored: string[];
  basis: Basis;
  /** What the searcher lacks and would have used. Ask again once it is added. */
  wants: Supplement[];
  /** Present where the results are those that a pasted text names. */
  resources?: PastedResource[];
  /** How many resources a pasted preview itself says that it replaces and deletes. */
  totals?: Paste["totals"];
  /** The tokens in the query that the version lacks. */
  strangers: string[];
  /** Present where the query may hold values: what a URL or a title may have in its place. */
  shareable?: string;
  /** For an empty query: what could be asked of this package. */
  tips?: Tip[];
}

export const NO_ANSWER: SearchAnswer = {
  results: [],
  more: false,
  gaveUp: false,
  terms: [],
  corrected: false,
  shortened: false,
  ignored: [],
  basis: { synonyms: [], descriptions: false },
  wants: [],
  strangers: [],
};

/** Gives an answer the rules that it wants: those behind the errors of a pasted text. */
export async function withErrorRules(
  answer: SearchAnswer,
  sources: ErrorSources,
): Promise<SearchAnswer> {
  if (!answer.resources || !answer.wants.includes("rules")) return answer;
  const resources = await Promise.all(
    answer.resources.map((each) => completeErrors(each, sources)),
  );
  return { ...answer, resources, wants: [] };
}
