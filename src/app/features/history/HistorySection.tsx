import clsx from "clsx";
import type { ReactNode } from "react";
import type { HistoryEvent } from "../../../format/history";
import { countSeverities } from "../../../model/change";
import { codeSpan } from "../../../model/quote";
import { messageOf } from "../../../model/statements";
import { ChangeMessage, CHARTED, SEVERITY_STYLES, SeverityBadge } from "../../shared/changes";
import { AppLink } from "../../shared/navigation/AppLink";
import { comparePlace, fieldParams, type Params } from "../../shared/navigation/places";
import type { MemberSubject } from "../../shared/subject";
import { Section } from "../../ui/layout";
import { traceField, traceMember, type HistoryEntry } from "./traceHistory";
import { useMemberEvents } from "./useMemberEvents";

function entryText({ event, of, uncertain }: HistoryEntry): string {
  const { kind, path, ids } = event;
  const message = messageOf(event);
  if (uncertain) return `Perhaps here too, as at ${codeSpan(path)}: ${message}`;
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

function FieldCounts({ events }: { events: HistoryEvent[] }): ReactNode {
  const counts = countSeverities(events);
  return (
    <p>
      Fields:{" "}
      {CHARTED.filter((severity) => counts[severity] > 0).map((severity, at) => (
        <span key={severity} className={SEVERITY_STYLES[severity].text}>
          {at > 0 && ", "}
          {counts[severity]} {severity}
        </span>
      ))}
    </p>
  );
}

/** When the selected field, or else the member, came, changed and went. The newest is first. */
export function HistorySection({ release, member, node }: MemberSubject): ReactNode {
  const { versions, at, events } = useMemberEvents(release, member.module, member.id);
  if (at < 0 || versions.length < 2) return null;
  const { entries, isOriginal } = node
    ? traceField(events, at, node.side, node.path)
    : traceMember(events, at);
  const own = new Set(entries.map(({ event }) => event));
  const ofFields = node ? [] : events.filter((event) => !own.has(event));
  const releases = [...new Set([...own, ...ofFields].map((event) => event.release))].sort(
    (a, b) => b - a,
  );
  const kind = member.kind === "resource" ? "resource" : "function";
  // A member's name at a release, where it has had several.
  const idAt = (index: number): string =>
    events.find((event) => event.ids && event.release >= index)?.ids?.[0] ??
    events.findLast((event) => event.ids)?.ids?.[1] ??
    member.id;

  return (
    <Section
      title="History"
      aside={<span className="text-xs text-muted">{versions.length} indexed versions</span>}
    >
      <ol className="ml-1 space-y-2.5 border-l text-sm wrap-anywhere">
        {releases.map((index) => {
          const [before = "", after = ""] = [versions[index - 1], versions[index]];
          const here = entries.filter(({ event }) => event.release === index);
          const fields = ofFields.filter((event) => event.release === index);
          const [first] = here;
          const params: Params =
            node && first?.of !== "member" && first
              ? fieldParams({ path: first.event.path, side: node.side })
              : {};
          return (
            <li key={index} className="relative pl-3.5">
              <span
                className={clsx(
                  "absolute top-1.5 -left-1 size-1.75 rounded-full border",
                  index <= at ? "border-accent bg-accent" : "border-line-strong bg-page",
                )}
              />
              <AppLink
                to={comparePlace(
                  release.pkg.name,
                  before,
                  after,
                  { id: idAt(index), kind },
                  params,
                )}
                className="link font-medium"
              >
                {after}
              </AppLink>{" "}
              <span className="text-xs text-muted">
                {first ? gapOf(first, before, after) : `since ${before}`}
              </span>
              {here.map((entry, position) => (
                <p key={position}>
                  {entry.event.severity !== "safe" && (
                    <SeverityBadge severity={entry.event.severity} />
                  )}{" "}
                  <ChangeMessage text={entryText(entry)} />
                </p>
              ))}
              {fields.length > 0 && <FieldCounts events={fields} />}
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
