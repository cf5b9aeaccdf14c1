import clsx from "clsx";
import type { ReactNode } from "react";
import type { HistoryEvent } from "../../../format/history";
import { messageOf } from "../../../languages/names";
import { bySeverity, countSeverities } from "../../../model/changes/change";
import type { FieldNode } from "../../../model/fieldTree";
import { lastName } from "../../../model/ids";
import type { Member } from "../../../model/member";
import { codeSpan } from "../../../model/words/quote";
import type { Release } from "../../data/release";
import { ChangeMessage, CHARTED, SEVERITY_STYLES, SeverityBadge } from "../../shared/changes";
import { AppLink } from "../../shared/navigation/AppLink";
import { comparePlace, fieldParams, type Params } from "../../shared/navigation/places";
import { GuideLink } from "../../shared/OutsideLink";
import type { MemberSubject } from "../../shared/subject";
import { Section } from "../../ui/layout";
import { traceField, traceMember, type HistoryEntry } from "./traceHistory";
import { idAt, useMemberEvents } from "./useMemberEvents";

function entryText({ event, of, beneath, uncertain }: HistoryEntry): string {
  const { kind, path, ids } = event;
  const message = messageOf(event);
  if (uncertain) return `Perhaps here too, as at ${codeSpan(path)}: ${message}`;
  if (beneath !== undefined)
    return `${codeSpan(kind === "renamed" ? lastName(path) : beneath)}: ${message}`;
  if (of === "parent") return `With ${codeSpan(path)}: ${message}`;
  // The page has the new name, so the old one is the news.
  const oldName = kind === "renamed" ? (ids?.[0] ?? path) : "";
  return oldName === "" ? message : `${codeSpan(oldName)}: ${message}`;
}

/** Versions between two indexed ones are unknown, so both ends are named. */
function gapOf({ event, uncertain }: HistoryEntry, before: string, after: string): string {
  const kind = uncertain || event.inOptions ? undefined : event.kind;
  if (kind === "added") return `absent in ${before}, present in ${after}`;
  return kind === "removed" ? `present in ${before}, absent in ${after}` : `since ${before}`;
}

function FieldCounts({ label, events }: { label: string; events: HistoryEvent[] }): ReactNode {
  const counts = countSeverities(events);
  return (
    <p>
      {label}:{" "}
      {CHARTED.filter((severity) => counts[severity] > 0).map((severity, at) => (
        <span key={severity} className={SEVERITY_STYLES[severity].text}>
          {at > 0 && ", "}
          {counts[severity]} {severity}
        </span>
      ))}
    </p>
  );
}

/** More changes than this beneath a field, in one release, are counted, and only the worst are named. */
const CHILDREN_NAMED = 3;

function Entry({ entry }: { entry: HistoryEntry }): ReactNode {
  const { severity, guide } = entry.event;
  return (
    <p>
      {severity !== "safe" && <SeverityBadge severity={severity} />}{" "}
      <ChangeMessage text={entryText(entry)} /> <GuideLink url={guide} />
    </p>
  );
}

interface HistoryListProps {
  release: Release;
  member: Member;
  /** The field that is traced, if it is not the member. */
  node?: Pick<FieldNode, "side" | "path">;
  trace?: typeof traceField;
  note?: ReactNode;
}

/** When a field, or else a member, came, changed and went. The newest is first. */
export function HistoryList({
  release,
  member,
  node,
  trace = traceField,
  note,
}: HistoryListProps): ReactNode {
  const { versions, at, events } = useMemberEvents(release, member.module, member.id);
  if (at < 0 || versions.length < 2) return null;
  const { entries, isOriginal } = node
    ? trace(events, at, node.side, node.path)
    : traceMember(events, at);
  const traced = new Set(entries.map(({ event }) => event));
  const ofFields = node ? [] : events.filter((event) => !traced.has(event));
  const releases = [...new Set([...traced, ...ofFields].map((event) => event.release))].sort(
    (a, b) => b - a,
  );
  const kind = member.kind === "resource" ? "resource" : "function";

  return (
    <Section
      title="History"
      aside={<span className="text-xs text-muted">{versions.length} indexed versions</span>}
    >
      {note}
      <ol className="ml-1 space-y-2.5 border-l text-sm wrap-anywhere">
        {releases.map((index) => {
          const [before = "", after = ""] = [versions[index - 1], versions[index]];
          const here = entries.filter(({ event }) => event.release === index);
          const own = here.filter(({ of }) => of !== "child");
          const children = here
            .filter(({ of }) => of === "child")
            .sort((a, b) => bySeverity(a.event, b.event));
          const counted = [
            ...ofFields.filter((event) => event.release === index),
            ...children.slice(CHILDREN_NAMED).map(({ event }) => event),
          ];
          const first = own[0] ?? children[0];
          const params: Params =
            node && first && first.of !== "member"
              ? fieldParams({ path: first.event.path, side: node.side })
              : {};
          const id = idAt(events, index, member.id);
          return (
            <li key={index} className="relative pl-3.5">
              <span
                className={clsx(
                  "absolute top-1.5 -left-1 size-1.75 rounded-full border",
                  index <= at ? "border-accent bg-accent" : "border-line-strong bg-page",
                )}
              />
              <AppLink
                to={comparePlace(release.pkg.name, before, after, { id, kind }, params)}
                className="link font-medium"
              >
                {after}
              </AppLink>{" "}
              <span className="text-xs text-muted">
                {own[0] ? gapOf(own[0], before, after) : `since ${before}`}
              </span>
              {[...own, ...children.slice(0, CHILDREN_NAMED)].map((entry, position) => (
                <Entry key={position} entry={entry} />
              ))}
              {counted.length > 0 && (
                <FieldCounts label={node ? "Other fields" : "Fields"} events={counted} />
              )}
            </li>
          );
        })}
        {isOriginal && (
          <li className="pl-3.5 text-muted">
            Present in {versions[0]}, the oldest indexed version
            {releases.length === 0 && ", and unchanged since, docs aside"}.
          </li>
        )}
      </ol>
    </Section>
  );
}

export function HistorySection({ release, member, node }: MemberSubject): ReactNode {
  return <HistoryList release={release} member={member} node={node} />;
}
