import { memo, useDeferredValue, type ReactNode } from "react";
import type { SearchResult } from "../../../../search/results";
import type { SearchAnswer } from "../../../../search/answer";
import { GroupLayout } from "./GroupLayout";
import { ResultLink } from "./ResultLink";
import { sectionsByName, sectionsByRank, summarise } from "./resultRows";
import type { RowContext } from "./useRowContext";

/** A screenful is drawn with each keystroke, and the rest when typing leaves time for it. */
const GROUPS_AT_ONCE = 20;

interface ResultSectionsProps {
  answer: SearchAnswer;
  context: RowContext;
  byName: boolean;
}

export const ResultSections = memo(function ResultSections({
  answer,
  context,
  byName,
}: ResultSectionsProps): ReactNode {
  const { results, terms, more, corrected } = answer;
  const isSettled = useDeferredValue(terms.join()) === terms.join();
  const sections = (byName ? sectionsByName : sectionsByRank)(results);
  const titles = {
    exact: answer.resources ? "Named in the text" : corrected ? "Closest matches" : "Exact matches",
    best: "Best matches",
    other: sections.length > 1 ? "Other matches" : "Matches",
    all: "Matches",
  };
  return sections.map(({ kind, results: own, groups }) => {
    const title = titles[kind];
    const isCut = more && (kind !== "exact" || own.includes(results.at(-1) as SearchResult));
    return (
      <section key={title} aria-label={title} className="mt-4">
        <div className="mb-2 flex flex-wrap items-baseline gap-x-3">
          <h2 className="caption">{title}</h2>
          <p role="status" className="text-sm text-muted">
            {summarise(own)}
            {isCut && ", so far"}
          </p>
        </div>
        <ul className="@container -mx-2">
          {(isSettled ? groups : groups.slice(0, GROUPS_AT_ONCE)).map((rows) => (
            <li
              key={`${rows[0]?.owner.kind} ${rows[0]?.owner.id} ${rows.at(-1)?.result?.pasted?.at}`}
              data-anchor
              className="border-t py-0.5 [contain-intrinsic-size:auto_2rem] [content-visibility:auto]"
            >
              <GroupLayout rows={rows}>
                {(row) => <ResultLink row={row} context={context} />}
              </GroupLayout>
            </li>
          ))}
        </ul>
      </section>
    );
  });
});
