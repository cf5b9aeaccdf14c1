import { useSuspenseQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { memberName, spellPath } from "../../../languages/names";
import type { ExampleLine, MemberUsage } from "../../../model/exampleUsage";
import { qualify, splitId } from "../../../model/ids";
import { membersOf } from "../../data/release";
import { usageQuery } from "../../data/usageQuery";
import { useLanguage } from "../../shared/language";
import { AppLink } from "../../shared/navigation/AppLink";
import { memberPlace, type Params, type Place } from "../../shared/navigation/places";
import type { MemberSubject } from "../../shared/subject";
import { Breakable } from "../../ui/layout";

export function useUsage({ release, member }: MemberSubject): MemberUsage | null {
  return useSuspenseQuery(usageQuery(release, member.id)).data;
}

/** The later version whose examples stand in for this one's, if one does. */
function lenderOf({ release: { entry } }: MemberSubject): string | undefined {
  return entry.usage?.version === entry.version ? undefined : entry.usage?.version;
}

export function examplesTitle(subject: MemberSubject): string {
  const lender = lenderOf(subject);
  return lender === undefined ? "the examples" : `the examples of ${lender}`;
}

export function examplePlace(
  subject: MemberSubject,
  { member, example, line }: ExampleLine,
): Place {
  const { release, manifest } = subject;
  return memberPlace(
    { pkg: release.pkg, versionInUrl: lenderOf(subject) ?? release.versionInUrl },
    { id: member, kind: membersOf(manifest).get(member)?.kind },
    { tab: "examples", example: String(example), line: String(line) },
  );
}

interface MemberLinkProps {
  subject: MemberSubject;
  id: string;
  params?: Params;
}

/** A later version's examples may use a member that this version lacks. */
export function isListed({ manifest }: MemberSubject, id: string): boolean {
  return membersOf(manifest).has(id);
}

export function MemberLink({ subject, id, params }: MemberLinkProps): ReactNode {
  const language = useLanguage();
  const kind = membersOf(subject.manifest).get(id)?.kind ?? "resource";
  const { module, name } = splitId(id);
  return (
    <AppLink to={memberPlace(subject.release, { id, kind }, params)} className="link font-mono">
      <Breakable>{qualify(module, memberName({ kind, name }, language))}</Breakable>
    </AppLink>
  );
}

export function Path({ children }: { children: string }): ReactNode {
  return (
    <span className="font-mono">
      <Breakable>{spellPath(children, useLanguage())}</Breakable>
    </span>
  );
}

export interface CountedRow {
  content: ReactNode;
  count: number;
  /** Where the count leads. */
  example?: Place;
}

const FIRST_ROWS = 5;

/** The commonest first, and the rest on request. */
export function CountedList({ label, rows }: { label: string; rows: CountedRow[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (rows.length === 0) return null;
  const shown = showsAll || rows.length <= FIRST_ROWS + 1 ? rows : rows.slice(0, FIRST_ROWS);
  return (
    <div className="text-xs leading-5">
      <h3 className="text-sm text-muted">{label}</h3>
      <ul aria-label={label} className="mt-0.5 space-y-1">
        {shown.map(({ content, count, example }, at) => (
          <li key={at} className="flex items-baseline gap-3">
            <span className="min-w-0 flex-1 wrap-anywhere">{content}</span>
            {example && (
              <AppLink to={example} className="link">
                example
              </AppLink>
            )}
            <span className="min-w-7 text-right text-muted tabular-nums">{count}×</span>
          </li>
        ))}
      </ul>
      {rows.length > FIRST_ROWS + 1 && (
        <button
          type="button"
          className="link mt-1"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? "Show fewer" : `Show all ${rows.length}`}
        </button>
      )}
    </div>
  );
}
