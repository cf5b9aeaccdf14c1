import { handWrittenMembers } from "../../model/handWritten";
import { shortToken } from "../../model/ids";
import type { Member } from "../../model/member";
import type { Package } from "../../model/package";
import { finding } from "../aspects/finding";
import { addedMember, removedMember, type MemberDiff } from "./diffMember";

function heirsByToken(members: readonly Member[]): Map<string, Member> {
  const heirs = new Map<string, Member>();
  for (const member of members) {
    for (const alias of member.aliases ?? []) heirs.set(shortToken(alias), member);
  }
  return heirs;
}

function notCompared(diff: MemberDiff, { version }: Package): MemberDiff {
  return { ...diff, findings: [finding("risky", { what: "notCompared", version })] };
}

/** A removed function in a module is only risky: it may be an SDK's helper, which few call. */
function removedHandWritten(member: Member): MemberDiff {
  const severity = member.kind === "resource" || member.module === "" ? "breaking" : "risky";
  const removed = finding(severity, { what: "handWrittenRemoved" }, member.id);
  return { ...removedMember(member), findings: [removed] };
}

/** The members that only one version has, or that only one version has in a form that is read. */
export function unpairedMembers(
  before: Package,
  after: Package,
  removed: Member[],
  added: Member[],
): MemberDiff[] {
  const heirs = heirsByToken(removed.length > 0 ? after.members : []);
  const [oldUnread, newUnread] = [handWrittenMembers(before), handWrittenMembers(after)];
  const isAmong = (members: Pick<Member, "id">[], { id }: Member): boolean =>
    members.some((other) => other.id === id);
  // A schema has no hand-written code, so only two SDKs show it come or go. What was written by
  // hand may now be generated, as a member or as a type.
  const onlyIn = (own: Member[], otherUnread: Member[], other: Package): Member[] =>
    before.origin === after.origin
      ? own.filter((member) =>
          [otherUnread, other.members, other.types].every((all) => !isAmong(all, member)),
        )
      : [];
  return [
    ...removed.map((member) => {
      const diff = removedMember(member, heirs.get(shortToken(member.token)));
      return isAmong(newUnread, member) ? notCompared(diff, after) : diff;
    }),
    ...added.map((member) =>
      isAmong(oldUnread, member) ? notCompared(addedMember(member), before) : addedMember(member),
    ),
    ...onlyIn(oldUnread, newUnread, after).map(removedHandWritten),
    ...onlyIn(newUnread, oldUnread, before).map(addedMember),
  ];
}
