import { ArrowRight } from "lucide-react";
import { useEffect, useEffectEvent, type ReactNode } from "react";
import type { Release } from "../../data/release";
import { useSearchAnswer } from "../../data/searchAnswer";
import { AppLink } from "../../parts/AppLink";
import type { Place } from "../../parts/places";
import { AnswerStatus } from "./AnswerStatus";
import { ResultLink } from "./ResultLink";
import { listSections, placeOfRow } from "./resultRows";
import { SearchTips } from "./SearchTips";
import { useRowContext } from "./useRowContext";

const LIMIT = 50;

interface PaletteResultsProps {
  id: string;
  release: Release;
  query: string;
  descriptions: boolean;
  allResults: Place;
  /** Arrow keys pressed since the last edit: down less up. */
  moves: number;
  /** Enter was pressed, and opens the active row as soon as the results are to this query. */
  entered: boolean;
  activeId: string;
  onOpen: (place: Place) => void;
  onLeave: () => void;
}

interface CellProps {
  activeId: string | undefined;
  className?: string;
  children: ReactNode;
}

/** A grid, not a list box, because an option may not hold a link. */
function Cell({ activeId, className, children }: CellProps): ReactNode {
  return (
    <div role="row" className={className}>
      <div
        role="gridcell"
        id={activeId}
        aria-selected={activeId !== undefined}
        className="scroll-mt-9 scroll-mb-11 rounded-md aria-selected:bg-selected"
      >
        {children}
      </div>
    </div>
  );
}

export function PaletteResults(props: PaletteResultsProps): ReactNode {
  const { release, query, descriptions, allResults, activeId, entered, onLeave } = props;
  const state = useSearchAnswer(release, { query, descriptions, limit: LIMIT });
  const { answer, isCurrent } = state;
  const context = useRowContext(release, answer);
  const rows = listSections(answer?.results ?? []).flatMap(({ groups }) => groups.flat());

  // The arrows pass over a member that only heads its fields. The last stop is all results.
  const stops = [...rows.filter((row) => row.result), undefined];
  const best = Math.max(
    0,
    stops.findIndex((row) => row?.result === answer?.results[0]),
  );
  const active = stops.at((best + props.moves) % stops.length);

  const openActive = useEffectEvent(() =>
    props.onOpen(active ? placeOfRow(release, active) : allResults),
  );
  useEffect(() => {
    if (entered && isCurrent) openActive();
  }, [entered, isCurrent]);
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
      {query.trim() === "" ? (
        <SearchTips className="px-1.5 pt-1 pb-3" />
      ) : (
        <AnswerStatus state={state} descriptions={descriptions} className="mb-2" />
      )}
      <div id={props.id} role="grid" aria-label="Results" aria-busy={!isCurrent}>
        {context &&
          rows.map((row, at) => (
            <Cell key={at} activeId={row === active ? activeId : undefined}>
              <ResultLink row={row} context={context} tabIndex={-1} onClick={onLeave} />
            </Cell>
          ))}
        <Cell activeId={active ? undefined : activeId} className="sticky bottom-0 bg-raised py-1.5">
          <AppLink
            to={allResults}
            tabIndex={-1}
            onClick={onLeave}
            className="flex h-7 items-center gap-2 rounded-md px-2 text-sm text-accent hover:bg-hover"
          >
            <ArrowRight size={16} />
            {rows.length > 0 ? "See all results, with filters" : "Open the search page"}
          </AppLink>
        </Cell>
      </div>
      <p role="status" className="sr-only">
        {isCurrent &&
          rows.length > 0 &&
          `${answer?.results.length}${answer?.more ? " or more" : ""} results`}
      </p>
    </div>
  );
}
