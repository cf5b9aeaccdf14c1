import { memo, useDeferredValue, type ReactNode } from "react";
import { fieldName } from "../../model/names";
import type { Language } from "../../model/prose";
import type { SearchResult } from "../../search/results";
import type { SearchAnswer } from "../../search/Searcher";
import { CopyButton } from "../../ui/CopyButton";
import { ResultLink } from "./ResultLink";
import { listSections, summarise, type ResultRow } from "./resultRows";
import type { RowContext } from "./useRowContext";

/** A screenful is drawn with each keystroke, and the rest when typing leaves time for it. */
const GROUPS_AT_ONCE = 20;

function listText(groups: readonly ResultRow[][], language: Language): string {
  const line = ({ owner, found }: SearchResult): string =>
    `${owner.id} ${found?.names.map((name) => fieldName({ name }, language)).join(".") ?? ""}`.trim();
  return groups
    .flat()
    .flatMap(({ result }) => (result && !result.removal ? [line(result)] : []))
    .join("\n");
}

function Group({ rows, context }: { rows: ResultRow[]; context: RowContext }): ReactNode {
  return (
    <li className="border-t py-1 [contain-intrinsic-size:auto_4rem] [content-visibility:auto]">
      {rows.map((row) => (
        <ResultLink key={row.result?.path ?? ""} row={row} context={context} />
      ))}
    </li>
  );
}

interface ResultSectionsProps {
  answer: SearchAnswer;
  context: RowContext;
}

export const ResultSections = memo(function ResultSections({
  answer,
  context,
}: ResultSectionsProps): ReactNode {
  const { results, terms, more, corrected } = answer;
  const isSettled = useDeferredValue(terms.join()) === terms.join();
  const sections = listSections(results);
  return sections.map(({ isExact, results: own, groups }) => {
    const others = sections.length > 1 ? "Other matches" : "Matches";
    const title = !isExact ? others : corrected ? "Closest matches" : "Exact matches";
    const isCut = more && own.at(-1) === results.at(-1);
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
        <ul className="-mx-2">
          {(isSettled ? groups : groups.slice(0, GROUPS_AT_ONCE)).map((rows) => (
            <Group
              key={`${rows[0]?.owner.kind} ${rows[0]?.owner.id}`}
              rows={rows}
              context={context}
            />
          ))}
        </ul>
      </section>
    );
  });
});
