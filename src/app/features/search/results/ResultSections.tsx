import { memo, useDeferredValue, type ReactNode } from "react";
import type { Language } from "../../../../model/languages";
import type { SearchResult } from "../../../../search/results";
import type { SearchAnswer } from "../../../../search/Searcher";
import { CopyButton } from "../../../ui/CopyButton";
import { GroupLayout } from "./GroupLayout";
import { pathIn, ResultLink } from "./ResultLink";
import { sectionsByName, sectionsByRank, summarise, type ResultRow } from "./resultRows";
import type { RowContext } from "./useRowContext";

/** A screenful is drawn with each keystroke, and the rest when typing leaves time for it. */
const GROUPS_AT_ONCE = 20;

function listText(groups: readonly ResultRow[][], language: Language): string {
  const line = ({ owner, path, removal }: SearchResult): string =>
    [owner.id, path && pathIn(path, language), removal && `(removed in ${removal.removedIn})`]
      .filter(Boolean)
      .join(" ");
  return groups
    .flat()
    .flatMap(({ result }) => (result ? [line(result)] : []))
    .join("\n");
}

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
    exact: corrected ? "Closest matches" : "Exact matches",
    other: sections.length > 1 ? "Other matches" : "Matches",
    all: "Matches",
  };
  return sections.map(({ kind, results: own, groups }) => {
    const title = titles[kind];
    const isCut = more && own.includes(results.at(-1) as SearchResult);
    return (
      <section key={title} aria-label={title} className="mt-6">
        <div className="mb-2 flex items-center justify-between gap-3">
          <div className="flex flex-wrap items-baseline gap-x-3">
            <h2 className="caption">{title}</h2>
            <p role="status" className="text-sm text-muted">
              {summarise(own)}
              {isCut && ", so far"}
            </p>
          </div>
          <CopyButton
            text={listText(groups, context.language)}
            label={`Copy list of ${title.toLowerCase()}`}
          >
            Copy list
          </CopyButton>
        </div>
        <ul className="@container -mx-2">
          {(isSettled ? groups : groups.slice(0, GROUPS_AT_ONCE)).map((rows) => (
            <li
              key={`${rows[0]?.owner.kind} ${rows[0]?.owner.id}`}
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
