import { useMemo, type ReactNode } from "react";
import type { MemberFile } from "../../../../format/manifest";
import { fieldName } from "../../../../languages/names";
import { lineageOf } from "../../../../model/fieldTree";
import { typeTable } from "../../../../model/types";
import { useObject } from "../../../data/objects";
import { membersOf, type ListedMember } from "../../../data/release";
import { Deferred } from "../../../shared/loading/Deferred";
import { KindMark } from "../../../shared/KindMark";
import { useLanguage } from "../../../shared/language";
import { AppLink } from "../../../shared/navigation/AppLink";
import { fieldParams, memberPlace } from "../../../shared/navigation/places";
import type { TypeSubject } from "../../../shared/subject";
import { pathsToType } from "../../../shared/fields/typeRoutes";
import { Breakable, Section } from "../../../ui/layout";
import { useRestoredState } from "../../../ui/returning";

/** Each member's paths need its file, so members come a few at a time. */
const MEMBERS_AT_A_TIME = 10;

function Paths({ subject, listed }: { subject: TypeSubject; listed: ListedMember }): ReactNode {
  const file = useObject<MemberFile>(listed.file);
  const language = useLanguage();
  const { id } = subject.type;
  const { nodes, isCutOff } = useMemo(
    () => pathsToType(file.member, id, typeTable(file.types)),
    [file, id],
  );
  return (
    <ul className="mt-1 ml-2 space-y-1 border-l pl-4 text-xs">
      {nodes.map((node) => (
        <li key={node.path}>
          <AppLink
            to={memberPlace(subject.release, listed, fieldParams(node))}
            className="link font-mono"
          >
            <Breakable>
              {lineageOf(node)
                .map(({ field }) => fieldName(field, language))
                .join(".")}
            </Breakable>
          </AppLink>
          {node.side === "output" && <span className="text-muted"> output</span>}
        </li>
      ))}
      {isCutOff && <li className="text-muted">Deeper paths are not listed.</li>}
      {nodes.length === 0 && !isCutOff && (
        <li className="text-muted">In its result, methods or configuration.</li>
      )}
    </ul>
  );
}

export function TypeUsage({
  subject,
  usedBy,
}: {
  subject: TypeSubject;
  usedBy: readonly string[];
}): ReactNode {
  const [limit, setLimit] = useRestoredState("members shown", MEMBERS_AT_A_TIME);
  const members = usedBy.flatMap((id) => membersOf(subject.manifest).get(id) ?? []);
  return (
    <Section title="Where it appears">
      {members.length === 0 && (
        <p className="text-sm text-muted">No resource or function uses this type.</p>
      )}
      <ul className="space-y-3 text-sm wrap-anywhere">
        {members.slice(0, limit).map((listed) => (
          <li key={listed.id}>
            <AppLink
              to={memberPlace(subject.release, listed)}
              className="flex items-center gap-2 font-mono font-medium hover:underline"
            >
              <KindMark kind={listed.kind} />
              <span>
                <Breakable>{listed.id}</Breakable>
              </span>
            </AppLink>
            <Deferred>
              <Paths subject={subject} listed={listed} />
            </Deferred>
          </li>
        ))}
      </ul>
      {members.length > limit && (
        <button
          type="button"
          className="control mt-3"
          onClick={() => setLimit(limit + MEMBERS_AT_A_TIME)}
        >
          Show more of the other {members.length - limit}
        </button>
      )}
    </Section>
  );
}
