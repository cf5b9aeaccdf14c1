import type { ReactNode } from "react";
import { answerNotes } from "../../../search/answerNotes";
import type { SearchState } from "../../data/searchQuery";
import { Loading, Notice } from "../../ui/messages";

interface AnswerStatusProps {
  state: SearchState;
  descriptions: boolean;
  isFiltered?: boolean;
  className?: string;
}

/** Whatever there is to say about a query beside its results. */
export function AnswerStatus({
  state,
  descriptions,
  isFiltered,
  className,
}: AnswerStatusProps): ReactNode {
  const { answer, error, retry } = state;
  if (error) {
    return (
      <Notice tone="danger" className={className}>
        Search did not load. {error.message}{" "}
        <button type="button" className="underline" onClick={retry}>
          Try again
        </button>
      </Notice>
    );
  }
  if (!answer) return <Loading>{descriptions ? "Searching descriptions…" : "Searching…"}</Loading>;
  const ways = [
    "fewer words",
    ...(isFiltered ? ["fewer filters"] : []),
    ...(descriptions ? [] : ["searching descriptions too"]),
  ];
  return (
    <>
      {answerNotes(answer).map((note) => (
        <Notice key={note} tone="warning" className={className}>
          {note}
        </Notice>
      ))}
      {answer.results.length === 0 && (answer.terms.length > 0 || state.isCurrent) && (
        <p role="status" className="px-2 py-6 text-sm text-muted">
          {answer.terms.length === 0
            ? "Type a letter or a digit: punctuation alone matches nothing."
            : `Nothing matches. Try ${new Intl.ListFormat("en", { type: "disjunction" }).format(ways)}.`}
        </p>
      )}
    </>
  );
}
