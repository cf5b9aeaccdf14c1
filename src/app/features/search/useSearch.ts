import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { otherPackageOf } from "../../../preview/packagesIn";
import { mayHoldValues } from "../../../preview/read/freeText";
import { summaryOf, type Summary } from "../../../preview/summary";
import type { SearchRequest } from "../../../search/answer";
import { findRelease, type Release } from "../../data/release";
import { useSearchAnswer, type SearchState } from "../../data/searchQuery";
import { siteQuery } from "../../data/siteQuery";
import { useRowContext, type RowContext } from "./results/useRowContext";

export interface Search extends SearchState {
  request: SearchRequest;
  /** The one on screen, unless the query names another package of the site. */
  release: Release;
  isElsewhere: boolean;
  context: RowContext | undefined;
  /** Present for a pasted preview or error. */
  summary: Summary | undefined;
  /** The query as a URL or a title may have it. Undefined until a pasted text has been read. */
  shareable: string | undefined;
  newestOf: (packageName: string | undefined) => Release | undefined;
}

export function useSearch(onScreen: Release, request: SearchRequest): Search {
  const site = useQuery(siteQuery).data;
  const { query } = request;
  const own = onScreen.pkg.name;
  const other = useMemo(
    () => otherPackageOf(query, own, site?.packages.map(({ name }) => name) ?? []),
    [query, own, site],
  );
  const newestOf = (name: string | undefined): Release | undefined =>
    site && findRelease(site, name, "latest");
  const release = newestOf(other) ?? onScreen;
  const state = useSearchAnswer(release, request);
  const { answer } = state;
  const context = useRowContext(release, answer);
  const summary = useMemo(
    () => answer && context && summaryOf(answer, context.manifest.info, context.language),
    [answer, context],
  );
  const ofAnswer = state.isCurrent ? state.answer?.shareable : undefined;
  return {
    ...state,
    request,
    release,
    isElsewhere: release !== onScreen,
    context,
    summary,
    shareable: mayHoldValues(request) ? ofAnswer : query,
    newestOf,
  };
}
