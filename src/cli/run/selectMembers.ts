import { distance } from "fastest-levenshtein";
import { resolveMember } from "../../languages/spellings";
import { findHandWritten } from "../../model/handWritten";
import { shortToken } from "../../model/ids";
import { InputError } from "../../model/InputError";
import type { Member } from "../../model/member";
import type { Package } from "../../model/package";

type Nameable = Pick<Member, "id" | "name" | "token">;

/** The ids of the few members closest to what was typed, in any of the ways to name one. */
function nearestIds(members: readonly Nameable[], text: string): string[] {
  const typed = text.toLowerCase();
  const scored = members.map(({ id, name, token }) => {
    const spellings = text.includes(":") ? [token, shortToken(token)] : [id, name];
    return { id, edits: Math.min(...spellings.map((s) => distance(typed, s.toLowerCase()))) };
  });
  const fewest = scored.reduce((least, { edits }) => Math.min(least, edits), Infinity);
  return [...new Set(scored.filter(({ edits }) => edits === fewest).map(({ id }) => id))].slice(
    0,
    3,
  );
}

/** `owner` names where the member was looked for: "gcp 9.0.0". */
export function unknownMember(
  members: readonly Nameable[],
  text: string,
  owner: string,
): InputError {
  const nearest = nearestIds(members, text);
  const hint = nearest.length > 0 ? ` Did you mean ${nearest.join(" or ")}?` : "";
  return new InputError(`${owner} has no resource or function ${text}.${hint}`);
}

/** The members that MEMBER arguments name, once each and in their order; none means all. */
export function selectMembers(pkg: Package, texts: readonly string[]): Member[] {
  if (texts.length === 0) return pkg.members;
  const methods = pkg.members.flatMap((member) => member.methods ?? []);
  const selected = texts.map((text) => {
    const member = resolveMember(pkg.members, text) ?? resolveMember(methods, text);
    if (member) return member;
    const owner = `${pkg.name} ${pkg.version}`;
    if (!findHandWritten(pkg, text)) throw unknownMember(pkg.members, text, owner);
    throw new InputError(
      `${text} is hand-written code in the SDK of ${owner}, which is not read. ` +
        "Give the provider's schema as the source instead.",
    );
  });
  return [...new Set(selected)];
}
