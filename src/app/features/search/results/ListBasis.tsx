import type { ReactNode } from "react";
import { spellPath } from "../../../../languages/names";
import type { Language } from "../../../../model/language";
import { withCommas } from "../../../../model/words/text";
import type { SearchAnswer } from "../../../../search/answer";
import { basisNote } from "../../../../search/answerNotes";
import type { SearchResult } from "../../../../search/results";
import { fullAnswer } from "../../../data/searchQuery";
import { CopyButton } from "../../../ui/CopyButton";
import type { Search } from "../useSearch";
import { sectionsByName, sectionsByRank } from "./resultRows";

/** More than any real package gives, short of those whose paths never end. */
const MAX_COPIED = 100_000;

function listText(
  { results, more, gaveUp }: SearchAnswer,
  byName: boolean,
  language: Language,
): string {
  const line = ({ owner, path, removal }: SearchResult): string =>
    [owner.id, path && spellPath(path, language), removal && `(removed in ${removal.removedIn})`]
      .filter(Boolean)
      .join(" ");
  const rows = (byName ? sectionsByName : sectionsByRank)(results).flatMap(({ groups }) =>
    groups.flat(),
  );
  const lines = rows.flatMap(({ result }) => (result ? [line(result)] : []));
  const cut = `(This list is incomplete: it stops after ${withCommas(lines.length)} results.)`;
  return [...lines, ...(more || gaveUp ? [cut] : [])].join("\n");
}

/** What the list rests on, and the one button that copies all of it, however much is shown. */
export function ListBasis({ search, byName }: { search: Search; byName: boolean }): ReactNode {
  const { answer, context, release, request, isCurrent } = search;
  if (!answer || !context || answer.results.length === 0) return null;
  const text = async (): Promise<string> => {
    const isWhole = isCurrent && !answer.more;
    const whole = isWhole ? answer : await fullAnswer(release, { ...request, limit: MAX_COPIED });
    return listText(whole, byName, context.language);
  };
  return (
    <div className="mt-4 flex items-start justify-between gap-3">
      <p className="pt-1 text-xs text-muted">
        {answer.resources
          ? "In the order of the pasted text. The address keeps its names, and none of its values."
          : basisNote(answer)}
      </p>
      <CopyButton text={text} label="Copy list of all results" className="shrink-0 text-sm">
        Copy list
      </CopyButton>
    </div>
  );
}
