import { distance } from "fastest-levenshtein";
import type { Version } from "../indexer/Version";
import { resolveMember } from "../languages/spellings";
import { InputError } from "../model/InputError";
import { findHandWritten } from "../model/handWritten";
import { shortToken } from "../model/ids";
import type { Heading, Member } from "../model/member";
import type { Excerpt } from "../model/package";
import { absenceOf, turnText } from "../model/rules/lifetimes";
import { lifetimeOfNamed } from "../read/rules/lifetimeOf";

type Nameable = Pick<Member, "id" | "name" | "token">;

/** The ids of the few members closest to what was typed, in any of the ways to name one. */
function nearestIds(members: readonly Nameable[], text: string): string[] {
  const typed = text.toLowerCase();
  const typedName = text.split(/[.:]/).at(-1);
  const scored = members.map(({ id, name, token }) => {
    const spellings = text.includes(":") ? [token, shortToken(token)] : [id, name];
    // A member that moved to another module keeps its name. It ranks just behind two typos.
    const ofMoved = name === typedName ? 2.5 : Infinity;
    return {
      id,
      edits: Math.min(ofMoved, ...spellings.map((s) => distance(typed, s.toLowerCase()))),
    };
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

type Listed = Pick<Excerpt, "name" | "version" | "handWritten" | "headings">;

function selectAmong<T extends Heading>(
  members: readonly T[],
  texts: readonly string[],
  pkg: Listed,
): T[] {
  const methods = members.flatMap((member) => (member.methods ?? []) as T[]);
  const selected = texts.map((text) => {
    const member = resolveMember(members, text) ?? resolveMember(methods, text);
    if (member) return member;
    const owner = `${pkg.name} ${pkg.version}`;
    const absence = absenceOf(lifetimeOfNamed(pkg.name, text), "", pkg.version);
    if (absence)
      throw new InputError(
        `${owner} has no resource or function ${text}. It ${turnText(absence, pkg.version)}.`,
      );
    if (!findHandWritten(pkg, text)) throw unknownMember(pkg.headings, text, owner);
    throw new InputError(
      `${text} is hand-written code in the SDK of ${owner}, which is not read. ` +
        "Give the provider's schema as the source instead.",
    );
  });
  return [...new Set(selected)];
}

export interface ChosenMembers {
  pkg: Excerpt;
  members: Member[];
}

/** Reads the members that MEMBER arguments name, once each and in their order; none means all. */
export async function selectMembers(
  version: Pick<Version, "frame" | "headings" | "excerpt">,
  texts: readonly string[],
): Promise<ChosenMembers> {
  const { frame, headings } = version;
  const ids = selectAmong(headings, texts, { ...frame, headings }).map(({ id }) => id);
  const pkg = await version.excerpt(ids.length > 0 ? ids : undefined);
  return { pkg, members: ids.length > 0 ? selectAmong(pkg.members, ids, pkg) : pkg.members };
}
