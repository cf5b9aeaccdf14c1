import { useEffect, useEffectEvent, type ReactNode } from "react";
import type { Manifest } from "../../../format/manifest";
import { withCommas } from "../../../model/words/text";
import { isFiltering } from "../../../search/query/filters";
import type { Release } from "../../data/release";
import { useLanguage } from "../../shared/language";
import { useUrlState } from "../../shared/navigation/useUrlState";
import { Page } from "../../ui/layout";
import { useRestoredState } from "../../ui/returning";
import { AnswerStatus } from "./AnswerStatus";
import { FilterBar, filtersIn } from "./FilterBar";
import { PasteSummary } from "./PasteSummary";
import { QueryInput } from "./queryControls";
import { ListBasis } from "./results/ListBasis";
import { ResultSections } from "./results/ResultSections";
import { SearchTips } from "./SearchTips";
import { useSearch } from "./useSearch";
import { useTypedQuery } from "./useTypedQuery";

const PAGE_SIZE = 500;

export function SearchPage({
  release,
  manifest,
}: {
  release: Release;
  manifest: Manifest;
}): ReactNode {
  const [params, update] = useUrlState();
  const { typed, type, share } = useTypedQuery();
  const filters = filtersIn(params);
  const language = useLanguage();
  const descriptions = params.descriptions === "1";
  const byName = params.sort === "name";
  const q = params.q ?? "";
  const [longer, setLonger] = useRestoredState("search limit", { q, limit: PAGE_SIZE });
  const limit = longer.q === q ? longer.limit : PAGE_SIZE;

  const search = useSearch(release, {
    ...typed,
    filters: { ...filters, language },
    descriptions,
    limit,
  });
  const { answer, context, isCurrent, shareable, summary } = search;
  const shareAnswered = useEffectEvent(share);
  useEffect(() => {
    if (shareable !== undefined) shareAnswered(shareable);
  }, [shareable]);

  const isEmpty = typed.query.trim() === "";
  const version = `${release.pkg.name} ${release.entry.version}`;
  const subject = q.trim().replace(/\s+/g, " ").slice(0, 80);
  return (
    <Page wide title={[subject, "Search", version].filter(Boolean).join(" · ")}>
      <h1 className="sr-only">Search {version}</h1>
      <div role="search">
        <QueryInput
          release={release}
          type="search"
          autoFocus={isEmpty}
          className="h-10 rounded-lg border bg-page"
          typed={typed}
          onType={type}
        />
        <FilterBar
          {...{ manifest, filters, descriptions, byName }}
          isFiltered={isFiltering(filters)}
          onChange={(changes) => update(changes, { replace: true })}
        />
      </div>
      {isEmpty ? (
        <SearchTips tips={answer?.tips} className="mt-8" />
      ) : (
        <div aria-busy={!isCurrent && !search.error}>
          {summary && context && <PasteSummary summary={summary} context={context} />}
          <AnswerStatus search={search} className="mt-4" />
          <ListBasis search={search} byName={byName} />
          {answer && context && (
            <ResultSections answer={answer} context={context} byName={byName} />
          )}
          {answer?.more && (
            <p className="flex items-center gap-3 border-t pt-3 text-sm text-muted">
              These are the {answer.resources ? "first" : "best"}{" "}
              {withCommas(answer.results.length)} results.
              <button
                type="button"
                className="control text-ink"
                onClick={() => setLonger({ q, limit: limit * 2 })}
              >
                Show more
              </button>
            </p>
          )}
        </div>
      )}
    </Page>
  );
}
