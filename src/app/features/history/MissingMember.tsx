import type { ReactNode } from "react";
import { splitId } from "../../../model/ids";
import { absenceOf, turnText } from "../../../model/rules/lifetimes";
import type { Release } from "../../data/release";
import { AppLink } from "../../shared/navigation/AppLink";
import {
  comparePlace,
  memberPlace,
  type PageKind,
  type Params,
} from "../../shared/navigation/places";
import { traceMember } from "./traceHistory";
import { useMemberEvents } from "./useMemberEvents";

interface MissingMemberProps {
  release: Release;
  id: string;
  kind: PageKind;
  /** Carried over to the other version's page. */
  params: Params;
}

/** Says where a member is that this version lacks, if another indexed version has it. */
export function MissingMember({ release, id, kind, params }: MissingMemberProps): ReactNode {
  const { versions, at, events, lifetime } = useMemberEvents(release, splitId(id).module, id);
  const own = traceMember(events, at).entries.map(({ event }) => event);
  const left = own.findLast(
    (event) => event.release <= at && (event.kind === "removed" || event.ids?.[0] === id),
  );
  const came = own.find(
    (event) => event.release > at && (event.kind === "added" || event.ids?.[1] === id),
  );
  const event = left ?? came;
  const turn = absenceOf(lifetime, "", release.entry.version);
  if (!event || at < 0) return turn && <p>It {turnText(turn, release.entry.version)}.</p>;

  const [before = "", after = ""] = [versions[event.release - 1], versions[event.release]];
  const link = (version: string, member: string, text: string): ReactNode => (
    <AppLink
      to={memberPlace({ pkg: release.pkg, versionInUrl: version }, { id: member, kind }, params)}
      className="link"
    >
      {text}
    </AppLink>
  );
  const nearest = left ? before : after;
  const otherId = event.ids?.[left ? 1 : 0];
  return (
    <p>
      {turn ? (
        <>
          It {turnText(turn, release.entry.version)}: {link(nearest, id, `see ${nearest}`)}
        </>
      ) : (
        <>
          It is {link(nearest, id, `present in ${nearest}`)}, and absent in {left ? after : before}
        </>
      )}
      {otherId && (
        <>
          ; in {left ? after : before} its name is {link(left ? after : before, otherId, otherId)}
        </>
      )}
      .{" "}
      <AppLink to={comparePlace(release.pkg.name, before, after, { id, kind })} className="link">
        Compare the two
      </AppLink>
    </p>
  );
}
