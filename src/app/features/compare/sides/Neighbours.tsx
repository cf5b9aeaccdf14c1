import { useSuspenseQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import type { Change } from "../../../../model/change";
import { compareQuery, type VersionPair } from "../../../data/compareQuery";
import { AppLink } from "../../../shared/navigation/AppLink";
import { comparedMemberPlace } from "../list/MemberChanges";
import { useLoadedStack } from "../loadedStack";

/** Steps through the members in the overview's order: those that break come first. */
export function Neighbours({
  pair,
  own,
}: {
  pair: VersionPair;
  own: Change | undefined;
}): ReactNode {
  const { changes } = useSuspenseQuery(compareQuery(pair, useLoadedStack())).data;
  const members = useMemo(() => {
    const firsts = new Map<string, Change>();
    for (const change of changes) if (!firsts.has(change.member)) firsts.set(change.member, change);
    return [...firsts.values()];
  }, [changes]);
  const at = members.findIndex(({ member }) => member === own?.member);
  if (at < 0) return null;
  const step = (label: string, to: Change | undefined, icon: ReactNode): ReactNode =>
    to && (
      <AppLink
        to={comparedMemberPlace(pair, to)}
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
