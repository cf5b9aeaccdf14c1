import type { ReactNode } from "react";
import { answerNotes, emptyNote, strangerNote } from "../../../search/answerNotes";
import { packageOfToken } from "../../../preview/packagesIn";
import { isFiltering } from "../../../search/query/filters";
import { AppLink } from "../../shared/navigation/AppLink";
import { searchPlace } from "../../shared/navigation/places";
import { Loading, Notice } from "../../ui/messages";
import type { Search } from "./useSearch";

interface StatusProps {
  search: Search;
  className?: string;
}

function Trouble({
  search: { answer, error, isStalled, retry },
  className,
}: StatusProps): ReactNode {
  if (!error && !isStalled) return null;
  const lacking = answer?.wants.map((want) => (want === "usage" ? "examples" : want)).join(" and ");
  const what = lacking ? `The index of ${lacking}` : "Search";
  return (
    <Notice tone={error ? "danger" : "warning"} className={className}>
      {error
        ? `${what} did not load. ${error.message}`
        : `${what} is taking too long to load. The network may be slow, or the server may have stalled.`}{" "}
      <button type="button" className="underline" onClick={retry}>
        Try again
      </button>
    </Notice>
  );
}

/** A whole stack may have hundreds of other packages' types. */
const MAX_STRANGERS = 5;

function Strangers({ search: { answer, release, newestOf }, className }: StatusProps): ReactNode {
  const tokens = answer?.strangers ?? [];
  if (tokens.length === 0) return null;
  const { name } = release.pkg;
  return (
    <Notice className={className}>
      {tokens.slice(0, MAX_STRANGERS).map((token) => {
        const pkg = packageOfToken(token);
        const home = newestOf(pkg);
        return (
          <p key={token}>
            {strangerNote(token, { name, version: release.entry.version })}{" "}
            {pkg !== undefined && !home && `This site does not have ${pkg}.`}
            {home && pkg !== name && (
              <AppLink to={searchPlace(home, token)} className="underline">
                Find it in {pkg}
              </AppLink>
            )}
          </p>
        );
      })}
      {tokens.length > MAX_STRANGERS && <p>And {tokens.length - MAX_STRANGERS} more.</p>}
    </Notice>
  );
}

/** Whatever there is to say about a query beside its results. */
export function AnswerStatus(props: StatusProps): ReactNode {
  const { search, className } = props;
  const { answer, request, release, isCurrent, isElsewhere } = search;
  const isTroubled = search.error !== null || search.isStalled;
  const isWanting = (answer?.wants.length ?? 0) > 0;
  if (!answer || (isWanting && answer.results.length === 0)) {
    if (isTroubled) return <Trouble {...props} />;
    return (
      <Loading>
        {request.descriptions || isWanting ? "Searching descriptions…" : "Searching…"}
      </Loading>
    );
  }
  const empty =
    answer.terms.length > 0 || isCurrent
      ? emptyNote(answer, isFiltering(request.filters ?? {}))
      : undefined;
  return (
    <>
      <Trouble {...props} />
      {isElsewhere && (
        <Notice tone="info" className={className}>
          These results are from {release.pkg.name} {release.entry.version}, which the query names.
        </Notice>
      )}
      {isWanting && !isTroubled ? (
        <Notice className={className}>
          {answer.resources
            ? "The provider's rules are loading…"
            : "These match by name. More is loading…"}
        </Notice>
      ) : (
        answerNotes(answer).map((note) => (
          <Notice key={note} tone="warning" className={className}>
            {note}
          </Notice>
        ))
      )}
      <Strangers {...props} />
      {empty && (
        <p role="status" className="px-2 py-6 text-sm text-muted">
          {empty}
        </p>
      )}
    </>
  );
}
