import { useRouter, type RouterHistory } from "@tanstack/react-router";
import { useEffect, useState, type ReactNode } from "react";
import type { Manifest } from "../../../format/manifest";
import type { Release } from "../../data/release";
import { useSearchAnswer } from "../../data/searchQuery";
import { useUrlState } from "../../shared/navigation/useUrlState";
import { Page } from "../../ui/layout";
import { AnswerStatus } from "./AnswerStatus";
import { FilterBar, filtersIn } from "./FilterBar";
import { QueryInput, SearchTips } from "./queryControls";
import { ResultSections } from "./results/ResultSections";
import { useRowContext } from "./results/useRowContext";

const PAGE_SIZE = 500;

/** The URL's query comes back late, so what is typed is kept here too, and follows other changes. */
function useTypedQuery(): [string, (query: string) => void] {
  const [{ q = "" }, update] = useUrlState();
  const { history } = useRouter() as { history: RouterHistory };
  const [typed, setTyped] = useState(q);
  useEffect(
    () => setTyped(new URLSearchParams(history.location.search).get("q") ?? ""),
    [q, history],
  );
  const type = (query: string): void => {
    setTyped(query);
    update({ q: query }, { replace: true });
  };
  return [typed, type];
}

export function SearchPage({
  release,
  manifest,
}: {
  release: Release;
  manifest: Manifest;
}): ReactNode {
  const [params, update] = useUrlState();
  const [query, type] = useTypedQuery();
  const filters = filtersIn(params);
  const isFiltered = Object.values(filters).some(Boolean);
  const descriptions = params.descriptions === "1";
  const byName = params.sort === "name";
  const [longer, setLonger] = useState({ query, limit: PAGE_SIZE });
  const limit = longer.query === query ? longer.limit : PAGE_SIZE;

  const state = useSearchAnswer(release, { query, filters, descriptions, limit });
  const { answer, isCurrent } = state;
  const context = useRowContext(release, answer);
  const isEmpty = query.trim() === "";
  const version = `${release.pkg.name} ${release.entry.version}`;
  return (
    <Page
      wide
      title={isEmpty ? `Search · ${version}` : `${query.slice(0, 80)} · Search · ${version}`}
    >
      <h1 className="sr-only">Search {version}</h1>
      <div role="search">
        <QueryInput
          release={release}
          type="search"
          autoFocus={isEmpty}
          className="h-10 rounded-lg border bg-page"
          value={query}
          onChange={(event) => type(event.target.value)}
        />
        <FilterBar
          {...{ manifest, filters, isFiltered, descriptions, byName }}
          onChange={(changes) => update(changes, { replace: true })}
        />
      </div>
      {isEmpty ? (
        <SearchTips className="mt-8" />
      ) : (
        <div aria-busy={!isCurrent && !state.error}>
          <AnswerStatus {...{ state, descriptions, isFiltered }} className="mt-4" />
          {answer && context && (
            <ResultSections answer={answer} context={context} byName={byName} />
          )}
          {answer?.more && (
            <p className="flex items-center gap-3 border-t pt-3 text-sm text-muted">
              These are the best {answer.results.length.toLocaleString("en")} results.
              <button
                type="button"
                className="control text-ink"
                onClick={() => setLonger({ query, limit: limit * 2 })}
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
