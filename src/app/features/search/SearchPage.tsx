import { useRouter, type RouterHistory } from "@tanstack/react-router";
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from "react";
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
import { QueryInput, type Typed } from "./queryControls";
import { ListBasis } from "./results/ListBasis";
import { ResultSections } from "./results/ResultSections";
import { SearchTips } from "./SearchTips";
import { mayHoldValues, useSearch } from "./useSearch";

const PAGE_SIZE = 500;

interface TypedQuery {
  typed: Typed;
  type: (typed: Typed) => void;
  /** Puts a text in the URL in place of what was typed. */
  share: (query: string) => void;
}

/** What is typed is kept here, since the URL's query comes back late and never has pasted values. */
function useTypedQuery(): TypedQuery {
  const [{ q = "" }, update] = useUrlState();
  const { history } = useRouter() as { history: RouterHistory };
  const [typed, setTyped] = useState<Typed>({ query: q });
  const shared = useRef(q);
  useEffect(() => {
    const query = new URLSearchParams(history.location.search).get("q") ?? "";
    if (query !== shared.current) setTyped({ query });
    shared.current = query;
  }, [q, history]);
  const share = (query: string): void => {
    if (query === shared.current) return;
    shared.current = query;
    update({ q: query }, { replace: true });
  };
  const type = (next: Typed): void => {
    setTyped(next);
    if (!mayHoldValues(next)) share(next.query);
  };
  return { typed, type, share };
}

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
  const { answer, context, isCurrent, shareable } = search;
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
