import { ArrowRight } from "lucide-react";
import { useEffect, useEffectEvent, type ReactNode } from "react";
import type { Release } from "../../data/release";
import { AppLink } from "../../shared/navigation/AppLink";
import { searchPlace, type Place } from "../../shared/navigation/places";
import { AnswerStatus } from "./AnswerStatus";
import { placeOfItem, SummaryCard, SummaryHeading } from "./PasteSummary";
import type { Typed } from "./queryControls";
import { GroupLayout } from "./results/GroupLayout";
import { ResultLink } from "./results/ResultLink";
import { placeOfRow, sectionsByRank } from "./results/resultRows";
import { SearchTips } from "./SearchTips";
import { useSearch } from "./useSearch";
import { handOver } from "./useTypedQuery";

const LIMIT = 50;

export interface Keys {
  /** Arrow keys pressed since the last edit: down less up. */
  moves: number;
  /** Enter was pressed, and takes effect as soon as the results are to this query. */
  opening?: "active" | "all";
}

interface PaletteResultsProps extends Keys {
  id: string;
  release: Release;
  typed: Typed;
  descriptions: boolean;
  activeId: string;
  onOpen: (place: Place) => void;
  onLeave: () => void;
}

/** The list is a grid, not a list box, because an option may not hold a link. */
function Cell({
  activeId,
  children,
}: {
  activeId: string | undefined;
  children: ReactNode;
}): ReactNode {
  return (
    <div
      role="gridcell"
      id={activeId}
      aria-selected={activeId !== undefined}
      className="scroll-mt-9 scroll-mb-11 rounded-md aria-selected:bg-selected"
    >
      {children}
    </div>
  );
}

export function PaletteResults(props: PaletteResultsProps): ReactNode {
  const { typed, descriptions, activeId, opening, onLeave } = props;
  const search = useSearch(props.release, { ...typed, descriptions, limit: LIMIT });
  const { release, answer, context, isCurrent, shareable, summary } = search;
  const { path, params } = searchPlace(release, shareable ?? "");
  const allResults = { path, params: { ...params, descriptions: descriptions ? "1" : undefined } };
  const groups = sectionsByRank(answer?.results ?? []).flatMap((section) => section.groups);
  const rows = groups.flat();

  // The arrows pass over a member that only heads its fields. The last stop is all results.
  const items = summary?.items.slice(0, LIMIT) ?? [];
  const found = rows.filter((row) => row.result);
  const stops = [...items, ...found, undefined];
  // A paste that names one resource is about the field that it ends with.
  const bestResult = answer?.results.at(answer.resources?.length === 1 ? -1 : 0);
  const best =
    items.length > 0
      ? 0
      : Math.max(
          0,
          found.findIndex((row) => row.result === bestResult),
        );
  const active = stops.at((best + props.moves) % stops.length);

  const keepText = (): void => handOver(typed, shareable ?? "");
  const open = useEffectEvent(() => {
    const stop = opening === "active" ? active : undefined;
    const place =
      stop &&
      ("outcome" in stop ? context && placeOfItem(context, stop) : placeOfRow(release, stop));
    if (!place) keepText();
    props.onOpen(place ?? allResults);
  });
  const mayOpen = opening === "all" ? shareable !== undefined : opening !== undefined && isCurrent;
  useEffect(() => {
    if (mayOpen) open();
  }, [mayOpen]);
  useEffect(() => {
    document.getElementById(activeId)?.scrollIntoView({ block: "nearest" });
  }, [activeId, answer]);

  return (
    // Focusable, so that it scrolls from the keyboard: the links in it are reached by the arrows.
    <div
      tabIndex={0}
      role="group"
      aria-label="Results"
      className="min-h-0 overflow-y-auto px-2 pt-2"
    >
      {typed.query.trim() === "" ? (
        <SearchTips tips={answer?.tips} className="px-1.5 pt-1 pb-3" />
      ) : (
        summary && <SummaryHeading summary={summary} className="px-2 pb-1.5" />
      )}
      {typed.query.trim() !== "" && <AnswerStatus search={search} className="mb-2" />}
      <div
        id={props.id}
        role="grid"
        aria-label="Results"
        aria-busy={!isCurrent && !search.error}
        className="@container"
      >
        {context &&
          items.map((item, at) => (
            <div key={at} role="row" className="border-t py-0.5">
              <Cell activeId={item === active ? activeId : undefined}>
                <SummaryCard item={item} context={context} tabIndex={-1} onClick={onLeave} />
              </Cell>
            </div>
          ))}
        {context &&
          groups.map((group, at) => (
            <div key={at} role="row" className="py-0.5 not-first:border-t">
              <GroupLayout rows={group}>
                {(row) => (
                  <Cell activeId={row === active ? activeId : undefined}>
                    <ResultLink row={row} context={context} tabIndex={-1} onClick={onLeave} />
                  </Cell>
                )}
              </GroupLayout>
            </div>
          ))}
        <div role="row" className="sticky bottom-0 bg-raised py-1.5">
          <Cell activeId={active ? undefined : activeId}>
            <AppLink
              to={allResults}
              tabIndex={-1}
              onClick={() => {
                keepText();
                onLeave();
              }}
              className="flex h-7 items-center gap-2 rounded-md px-2 text-sm text-accent hover:bg-hover"
            >
              <ArrowRight size={16} />
              {rows.length > 0 ? "See all results, with filters" : "Open the search page"}
            </AppLink>
          </Cell>
        </div>
      </div>
      <p role="status" className="sr-only">
        {isCurrent &&
          rows.length > 0 &&
          `${answer?.results.length}${answer?.more ? " or more" : ""} results`}
      </p>
    </div>
  );
}
