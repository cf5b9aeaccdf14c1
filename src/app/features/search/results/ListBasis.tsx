import type { ReactNode } from "react";
import { spellPath } from "../../../../languages/names";
import { datingText } from "../../../../model/rules/lifetimes";
import { withCommas } from "../../../../model/words/text";
import { FORCING_WORDS, STEP_WORDS, summaryLines, summaryOf } from "../../../../preview/summary";
import type { SearchAnswer } from "../../../../search/answer";
import { basisNote } from "../../../../search/answerNotes";
import type { SearchResult } from "../../../../search/results";
import { fullAnswer } from "../../../data/searchQuery";
import { CopyButton } from "../../../ui/CopyButton";
import type { Search } from "../useSearch";
import { sectionsByName, sectionsByRank } from "./resultRows";
import type { RowContext } from "./useRowContext";

/** More than any real package gives, short of those whose paths never end. */
const MAX_COPIED = 100_000;

/** A paste's row has the user's name for its resource, its step, and whether it forces that. */
function pastedCells(
  { path, pasted }: SearchResult,
  { resources }: SearchAnswer,
): (string | undefined)[] {
  if (!pasted) return [];
  const { at, step, forces } = pasted;
  if (path === "") return [resources?.[at]?.name, step];
  return [step && STEP_WORDS[step], forces && FORCING_WORDS[forces]];
}

function listText(
  answer: SearchAnswer,
  byName: boolean,
  { language, manifest }: RowContext,
): string {
  const { results, more, gaveUp } = answer;
  const line = (result: SearchResult): string => {
    const { owner, path, removal } = result;
    const name = [
      owner.id,
      path && spellPath(path, language),
      removal && `(removed ${datingText(removal.dated)})`,
    ];
    return [name.filter(Boolean).join(" "), ...pastedCells(result, answer)]
      .filter(Boolean)
      .join("  ");
  };
  const summary = summaryOf(answer, manifest.info, language);
  const rows = (byName ? sectionsByName : sectionsByRank)(results).flatMap(({ groups }) =>
    groups.flat(),
  );
  const lines = rows.flatMap(({ result }) => (result ? [line(result)] : []));
  const cut = `(This list is incomplete: it stops after ${withCommas(lines.length)} results.)`;
  return [
    ...(summary ? [...summaryLines(summary), ""] : []),
    ...lines,
    ...(more || gaveUp ? [cut] : []),
  ].join("\n");
}

/** What the list rests on, and the one button that copies all of it, however much is shown. */
export function ListBasis({ search, byName }: { search: Search; byName: boolean }): ReactNode {
  const { answer, context, release, request, isCurrent } = search;
  if (!answer || !context || (answer.results.length === 0 && !search.summary)) return null;
  const text = async (): Promise<string> => {
    const isWhole = isCurrent && !answer.more;
    const whole = isWhole ? answer : await fullAnswer(release, { ...request, limit: MAX_COPIED });
    return listText(whole, byName, context);
  };
  return (
    <div className="mt-4 flex items-start justify-between gap-3">
      <p className="pt-1 text-xs text-muted">
        {answer.resources
          ? "In the order of the pasted text. The address keeps only this package's types and fields, so a reload loses your own names."
          : basisNote(answer)}
      </p>
      <CopyButton text={text} label="Copy list of all results" className="shrink-0 text-sm">
        Copy list
      </CopyButton>
    </div>
  );
}
