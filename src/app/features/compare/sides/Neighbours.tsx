import { useSuspenseQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { breaksIfRead, bySeverity, type Change } from "../../../../model/changes/change";
import { compareQuery, type VersionPair } from "../../../data/compareQuery";
import { useLanguage } from "../../../shared/language";
import { useStackState } from "../../../shared/loadedStack";
import { AppLink } from "../../../shared/navigation/AppLink";
import { comparePlace, type Place } from "../../../shared/navigation/places";
import { useUrlState } from "../../../shared/navigation/useUrlState";
import { carriedIn, carry, filterChanges, inModule, inSeverity } from "../filters";
import { useConcernsProject } from "../projectChanges";

function inOverviewOrder(a: Change, b: Change): number {
  return (
    Number(!a.direct) - Number(!b.direct) ||
    bySeverity(a, b) ||
    Number(breaksIfRead(a)) - Number(breaksIfRead(b))
  );
}

/** Steps through the members that the overview's filters keep, in its order: those that break come first. */
export function Neighbours({
  pair,
  own,
}: {
  pair: VersionPair;
  own: Change | undefined;
}): ReactNode {
  const { changes, scope } = useSuspenseQuery(
    compareQuery(pair, useLanguage(), useStackState().loaded),
  ).data;
  const [params] = useUrlState();
  const { severity, module, kind, side, direct, project, q } = carriedIn(params);
  const concernsProject = useConcernsProject(pair.pkg.name);
  const onlyDirect = direct !== undefined && scope?.stack?.knowsInputs === true;
  const members = useMemo(() => {
    const listed = filterChanges(
      onlyDirect ? changes.filter((change) => change.direct) : changes,
      {
        kind,
        side,
        project,
        q,
      },
      concernsProject,
    )
      .filter(inSeverity({ severity }))
      .filter(inModule({ module }))
      .sort(inOverviewOrder);
    const firsts = new Map<string, Change>();
    for (const change of listed) if (!firsts.has(change.member)) firsts.set(change.member, change);
    return [...firsts.values()];
  }, [changes, severity, module, kind, side, onlyDirect, project, q, concernsProject]);
  const { show, unchanged } = params;
  const placeOf = ({ member: id, memberKind }: Change): Place =>
    comparePlace(
      pair.pkg.name,
      pair.from.version,
      pair.to.version,
      { id, kind: memberKind },
      { ...carry(carriedIn(params)), show, unchanged, side },
    );
  const at = members.findIndex(({ member }) => member === own?.member);
  if (at < 0) return null;
  const step = (label: string, to: Change | undefined, icon: ReactNode): ReactNode =>
    to && (
      <AppLink
        to={placeOf(to)}
        aria-label={`${label} changed member`}
        title={to.member}
        className="control w-7 px-0"
      >
        {icon}
      </AppLink>
    );
  return (
    <nav aria-label="Changed members" className="flex items-center gap-1.5 text-xs text-muted">
      Member {at + 1} of {members.length.toLocaleString("en-US")}
      {step("Previous", members[at - 1], <ChevronLeft size={14} />)}
      {step("Next", members[at + 1], <ChevronRight size={14} />)}
    </nav>
  );
}
