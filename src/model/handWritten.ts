import { findMember, idOfToken, splitId, splitToken, tokenOfId } from "./ids";
import type { Heading, Member } from "./member";
import type { Package } from "./package";

/** Stand-ins for an SDK's hand-written classes, functions and constants, known only by name. */
export function handWrittenMembers(pkg: Pick<Package, "name" | "handWritten">): Member[] {
  return pkg.handWritten.map((id) => {
    const named = splitId(id);
    const kind = /^[A-Z]/.test(named.name) ? "resource" : "function";
    return { kind, ...named, token: tokenOfId(pkg.name, id), inputs: [], outputs: [] };
  });
}

export function findHandWritten(
  pkg: Pick<Package, "name" | "handWritten">,
  text: string,
): Member | undefined {
  const isOwnToken = splitToken(text).pkg === pkg.name && text.includes(":");
  return findMember(handWrittenMembers(pkg), isOwnToken ? idOfToken(text) : text);
}

export interface MemberList<T> extends Pick<Package, "name" | "handWritten"> {
  members: readonly T[];
}

/** A member of either version, read or not, by any of its names. */
export function findInEither<T extends Heading>(
  before: MemberList<T>,
  after: MemberList<T>,
  text: string,
): T | Member | undefined {
  return (
    findMember(before.members, text) ??
    findMember(after.members, text) ??
    findHandWritten(before, text) ??
    findHandWritten(after, text)
  );
}
