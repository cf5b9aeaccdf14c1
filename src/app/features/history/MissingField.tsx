import type { ReactNode } from "react";
import { AppLink } from "../../shared/navigation/AppLink";
import { comparePlace, memberPlace } from "../../shared/navigation/places";
import { useUrlState } from "../../shared/navigation/useUrlState";
import type { MemberSubject } from "../../shared/subject";
import { Breakable } from "../../ui/layout";
import { traceAbsence } from "./traceHistory";
import { idAt, useMemberEvents } from "./useMemberEvents";

/** Says when a linked field went or comes, or what it is called here. `node` is its nearest ancestor. */
export function MissingField({
  release,
  member,
  node,
  path,
}: MemberSubject & { path: string }): ReactNode {
  const { versions, at, events } = useMemberEvents(release, member.module, member.id);
  const [params] = useUrlState();
  const absence = at < 0 ? undefined : traceAbsence(events, at, path, node?.path ?? "");
  if (!absence) return null;

  const { event, renamedTo } = absence;
  const isPast = event.release <= at;
  const [before = "", after = ""] = [versions[event.release - 1], versions[event.release]];
  const kind = member.kind === "resource" ? "resource" : "function";
  const link = (index: number, field: string, text: ReactNode): ReactNode => {
    const version = index === at ? release : { ...release, versionInUrl: versions[index] ?? "" };
    const id = index === at ? member.id : idAt(events, index + 1, member.id);
    return (
      <AppLink to={memberPlace(version, { id, kind }, { ...params, field })} className="underline">
        {text}
      </AppLink>
    );
  };
  const code = (text: string): ReactNode => (
    <code className="text-xs">
      <Breakable>{text}</Breakable>
    </code>
  );
  const subject = absence.path === path ? "It" : code(absence.path);

  let news: ReactNode;
  if (renamedTo !== undefined) {
    news = (
      <>
        {subject} {isPast ? `was renamed in ${after}` : `has that name from ${after} on`}: here, see{" "}
        {link(at, renamedTo, code(renamedTo))}.
      </>
    );
  } else if (isPast) {
    news = (
      <>
        {subject} {event.kind === "removed" ? "was removed" : "lost its fields"} in {after}:{" "}
        {link(event.release - 1, path, `see ${before}`)}, the last indexed version before that.
      </>
    );
  } else {
    news = (
      <>
        {subject} {event.kind === "added" ? "is added" : "gains fields"} later:{" "}
        {link(event.release, path, `see ${after}`)}, the first indexed version with that.
      </>
    );
  }
  const compared = { id: idAt(events, event.release, member.id), kind } as const;
  return (
    <>
      {news}{" "}
      <AppLink
        to={comparePlace(release.pkg.name, before, after, compared, { field: event.path })}
        className="underline"
      >
        Compare
      </AppLink>
    </>
  );
}
