import type { ReactNode } from "react";
import { reachNote, sidesLabel, type MemberRows, type Row } from "../../../../compare/report/rows";
import type { Language } from "../../../../model/languages";
import { spellPath } from "../../../../model/names";
import { messageOf } from "../../../../model/statements";
import type { VersionPair } from "../../../data/compareQuery";
import { ChangeMessage, SeverityBadge } from "../../../shared/changes";
import { KindMark } from "../../../shared/KindMark";
import { AppLink } from "../../../shared/navigation/AppLink";
import { comparePlace, type Params, type Place } from "../../../shared/navigation/places";
import { useMore } from "./useMore";

const FIRST_ROWS = 12;
const FIRST_URNS = 5;

export function comparedMemberPlace(
  { pkg, from, to }: VersionPair,
  { member, memberKind }: Pick<Row, "member" | "memberKind">,
  params?: Params,
): Place {
  return comparePlace(pkg.name, from.version, to.version, { id: member, kind: memberKind }, params);
}

function rowPlace(pair: VersionPair, row: Row): Place {
  const side = row.sides.includes("input") ? undefined : row.sides[0];
  return comparedMemberPlace(pair, row, row.method ? {} : { field: row.path, side });
}

function Urns({ urns }: { urns: string[] }): ReactNode {
  const [shown, more] = useMore(urns, FIRST_URNS, "resource");
  return (
    <div className="pb-1 pl-7.5">
      {shown.map((urn) => (
        <p key={urn} className="font-mono text-2xs text-muted">
          {urn}
        </p>
      ))}
      {more}
    </div>
  );
}

function RowText({ row, language }: { row: Row; language: Language }): ReactNode {
  const reach = reachNote(row);
  return (
    <>
      {row.direct && <SeverityBadge severity={row.severity} />}{" "}
      <ChangeMessage text={messageOf(row, language)} />
      {reach && <span className="text-muted"> ({reach})</span>}
    </>
  );
}

/** A long path may break after a dot, and its last name stands out. */
function Path({ path }: { path: string }): ReactNode {
  const names = path.split(".");
  return (
    <span className="font-mono text-xs leading-5">
      {names.slice(0, -1).map((name, at) => (
        <span key={at} className="text-muted">
          {name}.<wbr />
        </span>
      ))}
      <span className="font-medium">{names.at(-1)}</span>
    </span>
  );
}

const ROW =
  "grid gap-x-4 rounded px-2 py-0.5 hover:bg-hover md:grid-cols-[minmax(0,6fr)_minmax(0,5fr)_4.5rem]";

interface MemberChangesProps {
  pair: VersionPair;
  group: MemberRows;
  language: Language;
}

/** One member's changes, each a link to its place in the side-by-side view. */
export function MemberChanges({ pair, group, language }: MemberChangesProps): ReactNode {
  const { owner, sample, rows } = group;
  const own = rows.filter(({ sides }) => sides.length === 0);
  const [ofFields, more] = useMore(
    rows.filter(({ sides }) => sides.length > 0),
    FIRST_ROWS,
    "change",
  );
  const urns = sample.direct ? own[0]?.urns : sample.urns;
  return (
    <li className="text-sm wrap-anywhere">
      <AppLink to={comparedMemberPlace(pair, sample)} className={ROW}>
        <span className="flex items-start gap-1.5 font-medium *:first:mt-0.5">
          <KindMark kind={sample.memberKind} />
          {owner}
        </span>{" "}
        <span className="max-md:pl-5.5 md:col-span-2">
          {own.map((row, at) => (
            <span key={at} className="block">
              <RowText row={row} language={language} />
            </span>
          ))}
        </span>
      </AppLink>
      {urns && <Urns urns={urns} />}
      {ofFields.map((row, at) => (
        <div key={at}>
          <AppLink to={rowPlace(pair, row)} className={ROW}>
            <span className="pl-5.5">
              <Path path={spellPath(row.path, language)} />
            </span>{" "}
            <span className="max-md:pl-5.5">
              <RowText row={row} language={language} />{" "}
              <span className="text-xs text-muted md:hidden">({sidesLabel(row)})</span>
            </span>{" "}
            <span className="text-right text-2xs leading-5 whitespace-nowrap text-muted max-md:hidden">
              {row.sides.join(", ")}
            </span>
          </AppLink>
          {row.direct && row.urns && <Urns urns={row.urns} />}
        </div>
      ))}
      {more && <div className="pl-7.5">{more}</div>}
    </li>
  );
}
