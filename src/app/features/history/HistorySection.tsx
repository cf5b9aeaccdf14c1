import clsx from "clsx";
import type { ReactNode } from "react";
import type { HistoryEvent } from "../../../format/history";
import { messageOf } from "../../../languages/messageOf";
import { bySeverity, countSeverities } from "../../../model/changes/change";
import type { FieldNode } from "../../../model/fieldTree";
import { lastName } from "../../../model/ids";
import type { Member } from "../../../model/member";
import { isUpTo, type Turn } from "../../../model/rules/lifetimes";
import { codeSpan } from "../../../model/words/quote";
import { plural } from "../../../model/words/text";
import type { Release } from "../../data/release";
import { ChangeMessage, CHARTED, SEVERITY_STYLES, SeverityBadge } from "../../shared/changes";
import { AppLink } from "../../shared/navigation/AppLink";
import { comparePlace, fieldParams, pageKindOf, type Params } from "../../shared/navigation/places";
import { GuideLink } from "../../shared/OutsideLink";
import type { MemberSubject } from "../../shared/subject";
import { Section } from "../../ui/layout";
import { dateHistory, type Moment } from "./dateHistory";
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

/** Where the release itself is not known, both ends of the span are named. */
function spanText({ release, after, entries, turns }: Moment): string | undefined {
  if (after === undefined) return undefined;
  const own = entries.find(({ of }) => of !== "child");
  const kind =
    own?.uncertain || own?.event.inOptions ? undefined : (own?.event.kind ?? turns[0]?.what);
  if (kind === "added") return `absent in ${after}, present in ${release}`;
  return kind === "removed" ? `present in ${after}, absent in ${release}` : `since ${after}`;
}

const TURN_WORDS: Record<Turn["what"], string> = {
  added: "Added",
  removed: "Removed",
  deprecated: "Deprecated by the provider",
  undeprecated: "No longer deprecated",
};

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
  const history = useMemberEvents(release, member.module, member.id);
  const { versions, at, events } = history;
  if (at < 0) return null;
  const { entries, isOriginal } = node
    ? trace(events, at, node.side, node.path)
    : traceMember(events, at);
  const traced = new Set(entries.map(({ event }) => event));
  const ofFields = node ? [] : events.filter((event) => !traced.has(event));
  const moments = dateHistory(history, node?.path ?? "", entries, ofFields);
  if (versions.length < 2 && moments.length === 0) return null;
  const kind = pageKindOf(member);
  const hasArrival = moments.some(({ turns }) => turns.some(({ what }) => what === "added"));

  return (
    <Section
      title="History"
      aside={
        <span className="text-xs text-muted">{plural(versions.length, "indexed version")}</span>
      }
    >
      {note}
      <ol className="ml-1 space-y-2.5 border-l text-sm wrap-anywhere">
        {moments.map((moment) => {
          const { step } = moment;
          const own = moment.entries.filter(({ of }) => of !== "child");
          const children = moment.entries
            .filter(({ of }) => of === "child")
            .sort((a, b) => bySeverity(a.event, b.event));
          const counted = [
            ...moment.counted,
            ...children.slice(CHILDREN_NAMED).map(({ event }) => event),
          ];
          const first = own[0] ?? children[0];
          const params: Params =
            node && first && first.of !== "member"
              ? fieldParams({ path: first.event.path, side: node.side })
              : {};
          const [before = "", after = ""] = step === undefined ? [] : versions.slice(step - 1);
          return (
            <li key={`${moment.release} ${moment.after}`} className="relative pl-3.5">
              <span
                className={clsx(
                  "absolute top-1.5 -left-1 size-1.75 rounded-full border",
                  isUpTo(moment.release, release.entry.version)
                    ? "border-accent bg-accent"
                    : "border-line-strong bg-page",
                )}
              />
              {step === undefined ? (
                <span className="font-medium">{moment.release}</span>
              ) : (
                <AppLink
                  to={comparePlace(
                    release.pkg.name,
                    before,
                    after,
                    { id: idAt(events, step, member.id), kind },
                    params,
                  )}
                  title={`Compare ${before} with ${after}`}
                  className="link font-medium"
                >
                  {moment.release}
                </AppLink>
              )}{" "}
              <span className="text-xs text-muted">{spanText(moment)}</span>{" "}
              {moment.turns.map(({ what }) => TURN_WORDS[what]).join(". ")}
              {[...own, ...children.slice(0, CHILDREN_NAMED)].map((entry, position) => (
                <Entry key={position} entry={entry} />
              ))}
              {counted.length > 0 && (
                <FieldCounts label={node ? "Other fields" : "Fields"} events={counted} />
              )}
            </li>
          );
        })}
        {isOriginal && !hasArrival && (
          <li className="pl-3.5 text-muted">
            Present in {versions[0]}, the oldest indexed version
            {moments.length === 0 && ", and unchanged since, docs aside"}.
          </li>
        )}
      </ol>
    </Section>
  );
}

export function HistorySection({ release, member, node }: MemberSubject): ReactNode {
  return <HistoryList release={release} member={member} node={node} />;
}
