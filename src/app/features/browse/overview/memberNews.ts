import type { Manifest } from "../../../../format/manifest";
import { membersOf, type ListedMember } from "../../../data/release";

export interface MemberNews {
  added: ListedMember[];
  /** As the earlier version lists them. */
  removed: ListedMember[];
  deprecated: ListedMember[];
}

/** What came and went between two versions. A member that only changed its name did neither. */
export function memberNews(earlier: Manifest, later: Manifest): MemberNews {
  const before = new Map([...membersOf(earlier)].map(([id, member]) => [id.toLowerCase(), member]));
  const left = new Set(before.values());
  const news: MemberNews = { added: [], removed: [], deprecated: [] };
  for (const member of membersOf(later).values()) {
    const formers = [member.id, ...(member.formerIds ?? [])].flatMap(
      (id) => membersOf(earlier).get(id) ?? before.get(id.toLowerCase()) ?? [],
    );
    for (const former of formers) left.delete(former);
    if (!formers[0]) news.added.push(member);
    else if (member.deprecated && !formers[0].deprecated) news.deprecated.push(member);
  }
  return { ...news, removed: [...left] };
}
