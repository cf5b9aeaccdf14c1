import { shortToken } from "../../model/ids";
import type { Member } from "../../model/member";
import { pairUp, type Clue, type Pairing } from "./pairUp";

export type MemberClue = "same" | "token" | "name" | "alias" | "spelling";

const CLUES: Clue<Member, MemberClue>[] = [
  { name: "same", keys: ({ kind, token, id }) => [`${kind} ${token} ${id}`] },
  { name: "name", keys: ({ kind, id }) => [`${kind} ${id}`] },
  { name: "token", keys: ({ kind, token }) => [`${kind} ${token}`] },
  {
    name: "alias",
    // Either version may hold the alias, since versions are compared in both directions.
    keys: ({ token, aliases = [] }, version) => {
      const [own, former] = version === "before" ? ["up", "down"] : ["down", "up"];
      return [`${own} ${shortToken(token)}`, ...aliases.map((a) => `${former} ${shortToken(a)}`)];
    },
    fits: (before, after) => before.kind === after.kind,
  },
  { name: "spelling", keys: ({ kind, id }) => [`${kind} ${id.toLowerCase()}`] },
];

export function pairMembers(
  before: readonly Member[],
  after: readonly Member[],
): Pairing<Member, MemberClue> {
  return pairUp(before, after, CLUES);
}

export function hasAlias(member: Member, token: string): boolean {
  const short = shortToken(token);
  return member.aliases?.some((alias) => shortToken(alias) === short) ?? false;
}
