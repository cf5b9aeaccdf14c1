import type { ReactNode } from "react";
import { groupBy } from "../../../model/plainData";
import { AppLink } from "../../shared/navigation/AppLink";
import { memberPlace } from "../../shared/navigation/places";
import type { MemberSubject } from "../../shared/subject";
import { Section } from "../../ui/layout";
import {
  CountedList,
  examplesTitle,
  isListed,
  MemberLink,
  Path,
  useUsage,
  type CountedRow,
} from "./usageParts";

/** An input at `path` takes an output. `member` is at the far end. */
interface Link {
  member: string;
  path: string;
  count: number;
}

/** One entry for each member at the far end, with its commonest input. */
function byMember(links: readonly Link[], subject: MemberSubject): Link[] {
  const listed = links.filter(({ member }) => isListed(subject, member));
  const groups = groupBy(
    listed.toSorted((a, b) => b.count - a.count),
    ({ member }) => member,
  );
  return [...groups.values()]
    .map((group) => ({ ...group[0], count: group.reduce((sum, { count }) => sum + count, 0) }))
    .sort((a, b) => b.count - a.count);
}

/** The members whose outputs the examples pass to this one, and those that take its own. */
export function MemberReferences({ subject }: { subject: MemberSubject }): ReactNode {
  const usage = useUsage(subject);
  if (!usage) return null;
  const kind = subject.member.kind === "resource" ? "resource" : "function";
  const outgoing = usage.fields.flatMap(({ path, references }) =>
    references.map((reference) => ({ ...reference, path })),
  );
  const refersTo = byMember(outgoing, subject).map(({ member, path, count }): CountedRow => ({
    count,
    content: (
      <>
        <MemberLink subject={subject} id={member} /> <span className="text-muted">in</span>{" "}
        <AppLink
          to={memberPlace(subject.release, { id: subject.member.id, kind }, { field: path })}
          className="hover:underline"
        >
          <Path>{path}</Path>
        </AppLink>
      </>
    ),
  }));
  const referrers = byMember(usage.referrers, subject).map(
    ({ member, path, count }): CountedRow => ({
      count,
      content: (
        <>
          <MemberLink subject={subject} id={member} params={{ field: path }} />{" "}
          <span className="text-muted">in</span> <Path>{path}</Path>
        </>
      ),
    }),
  );
  if (refersTo.length + referrers.length === 0) return null;
  return (
    <Section title={`References in ${examplesTitle(subject)}`}>
      <div className="space-y-3">
        <CountedList label="Refers to" rows={refersTo} />
        <CountedList label="Referred to by" rows={referrers} />
      </div>
    </Section>
  );
}
