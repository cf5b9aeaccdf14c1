import type { ReactNode } from "react";
import { spellPath } from "../../../languages/names";
import { lastName } from "../../../model/ids";
import { absenceOf, datingBetween, datingText, turnText } from "../../../model/rules/lifetimes";
import { useLanguage } from "../../shared/language";
import { AppLink } from "../../shared/navigation/AppLink";
import { comparePlace, memberPlace, pageKindOf } from "../../shared/navigation/places";
import { useUrlState } from "../../shared/navigation/useUrlState";
import type { MemberSubject } from "../../shared/subject";
import { traceAbsence } from "./traceHistory";
import { idAt, useMemberEvents } from "./useMemberEvents";

/**
 * Says when a linked field went or comes, or what it is called here. It continues a sentence that
 * has named the field. `node` is its nearest ancestor.
 */
export function MissingField({
  release,
  member,
  node,
  path,
}: MemberSubject & { path: string }): ReactNode {
  const { versions, at, events, lifetime } = useMemberEvents(release, member.module, member.id);
  const [params] = useUrlState();
  const language = useLanguage();
  const { version } = release.entry;
  const absence = at < 0 ? undefined : traceAbsence(events, at, path, node?.path ?? "");
  const turn = absenceOf(lifetime, path, version);
  if (!absence) return turn && `It ${turnText(turn, version)}.`;

  const { event, renamedTo } = absence;
  const isPast = event.release <= at;
  const [before = "", after = ""] = [versions[event.release - 1], versions[event.release]];
  const kind = pageKindOf(member);
  const link = (index: number, field: string, text: ReactNode): ReactNode => {
    const place = index === at ? release : { ...release, versionInUrl: versions[index] ?? "" };
    const id = index === at ? member.id : idAt(events, index + 1, member.id);
    return (
      <AppLink to={memberPlace(place, { id, kind }, { ...params, field })} className="underline">
        {text}
      </AppLink>
    );
  };
  const code = (text: string): ReactNode => (
    <code className="text-xs">{spellPath(text, language)}</code>
  );
  const isItself = absence.path.split(".").length === path.split(/\.(?!\d)/).length;
  const subject = isItself ? "It" : <>Its block {code(lastName(absence.path))}</>;
  const what = isPast ? "removed" : "added";
  const dating = datingBetween(lifetime, absence.path, what, [before, after]);

  let news: ReactNode;
  if (renamedTo !== undefined) {
    news = <>Here it is {link(at, renamedTo, code(renamedTo))}.</>;
  } else {
    const index = isPast ? event.release - 1 : event.release;
    const reshaped = `${isPast ? "lost its" : "gains"} fields ${datingText({ release: after, after: before })}`;
    news = (
      <>
        {subject} {event.kind === what ? turnText({ what, ...dating }, version) : reshaped}:{" "}
        {link(index, path, `see ${versions[index]}`)}.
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
