import clsx from "clsx";
import type { ReactNode } from "react";
import {
  ownerName,
  reachNote,
  sidesLabel,
  type MemberRows,
  type Row,
} from "../../../../compare/report/rows";
import { messageOf } from "../../../../languages/messageOf";
import { spellPath } from "../../../../languages/names";
import type { Language } from "../../../../model/language";
import { ChangeMessage, SeverityBadge } from "../../../shared/changes";
import { KindMark } from "../../../shared/KindMark";
import { AppLink } from "../../../shared/navigation/AppLink";
import type { Params, Place } from "../../../shared/navigation/places";
import { GuideLink } from "../../../shared/OutsideLink";
import { useMore } from "../../../shared/useMore";
import { Breakable } from "../../../ui/layout";

const FIRST_ROWS = 12;
const FIRST_URNS = 5;

const ROW =
  "relative grid grid-cols-1 gap-x-4 rounded px-2 py-0.5 hover:bg-hover md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)_4.5rem] 2xl:grid-cols-[minmax(0,1fr)_minmax(0,2fr)_4.5rem]";
/** The link covers its row, so that the guide's link can stand in the row without being inside it. */
const ROW_LINK =
  "outline-none after:absolute after:inset-0 after:rounded after:border-accent focus-visible:after:border-2";

/** A list of members within the page. */
export interface Listing {
  /** Unique in the page, for Back to restore what was opened. */
  name: string;
  /** A member's side-by-side view. */
  placeOf: (row: Row, params?: Params) => Place;
}

function paramsOf(row: Row): Params {
  const side = row.sides.includes("input") ? undefined : row.sides[0];
  return row.method ? {} : { field: row.path, side };
}

function Urns({ name, urns }: { name: string; urns: string[] }): ReactNode {
  const [shown, more] = useMore(`${name} URNs`, urns, FIRST_URNS, "resource");
  return (
    <div className="pb-1 pl-7.5">
      {shown.map((urn) => (
        <p key={urn} className="font-mono text-2xs text-muted">
          <Breakable>{urn}</Breakable>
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
      <span className="mr-1.5">
        <ChangeMessage text={messageOf(row, language)} />
        {reach && <span className="text-muted"> ({reach})</span>}
      </span>{" "}
      <GuideLink url={row.guide} />
    </>
  );
}

/** A long path breaks after a dot, or else between words, and its last name stands out. */
function Path({ path }: { path: string }): ReactNode {
  const names = path.split(".");
  return (
    <span className="font-mono text-xs leading-5">
      {names.slice(0, -1).map((name, at) => (
        <span key={at} className="inline-block max-w-full text-muted">
          <Breakable>{name}</Breakable>.
        </span>
      ))}
      <span className="inline-block max-w-full font-medium">
        <Breakable>{names.at(-1) ?? ""}</Breakable>
      </span>
    </span>
  );
}

interface MemberChangesProps {
  listing: Listing;
  group: MemberRows;
  language: Language;
}

/** One member's changes, each a link to its place in the side-by-side view. */
export function MemberChanges({ listing, group, language }: MemberChangesProps): ReactNode {
  const { owner, sample, rows } = group;
  const name = `${listing.name} ${sample.severity} ${owner}`;
  const own = rows.filter(({ sides }) => sides.length === 0);
  const [ofFields, more] = useMore(
    name,
    rows.filter(({ sides }) => sides.length > 0),
    FIRST_ROWS,
    "change",
  );
  const urns = sample.direct ? own[0]?.urns : sample.urns;
  return (
    <li className="text-sm wrap-anywhere">
      <div className={ROW}>
        <AppLink
          to={listing.placeOf(sample)}
          className={clsx(
            ROW_LINK,
            "flex items-start gap-1.5 font-medium *:first:mt-0.5",
            own.length === 0 && "col-span-full",
          )}
        >
          <KindMark kind={sample.memberKind} />
          <span className="min-w-0">
            <Breakable>{ownerName(sample, language)}</Breakable>
          </span>
        </AppLink>{" "}
        <div className="empty:hidden max-md:pl-5.5 md:col-span-2">
          {own.map((row, at) => (
            <p key={at}>
              <RowText row={row} language={language} />
            </p>
          ))}
        </div>
      </div>
      {urns && <Urns name={name} urns={urns} />}
      {ofFields.map((row, at) => (
        <div key={at}>
          <div className={ROW}>
            <AppLink to={listing.placeOf(row, paramsOf(row))} className={clsx(ROW_LINK, "pl-5.5")}>
              <Path path={spellPath(row.path, language)} />{" "}
              <span className="text-2xs whitespace-nowrap text-muted md:sr-only">
                {sidesLabel(row)}
              </span>
            </AppLink>{" "}
            <p className="max-md:pl-5.5">
              <RowText row={row} language={language} />
            </p>{" "}
            <span
              aria-hidden
              className="text-right text-2xs leading-5 whitespace-nowrap text-muted max-md:hidden"
            >
              {row.sides.join(", ")}
            </span>
          </div>
          {row.direct && row.urns && <Urns name={`${name} ${at}`} urns={row.urns} />}
        </div>
      ))}
      {more && <div className="pl-7.5">{more}</div>}
    </li>
  );
}
