import type { Owner, SearchResult } from "./results";

export interface ResultGroup {
  owner: Owner;
  /** The result that is the member, type or module itself, if it is one. */
  itself: SearchResult | undefined;
  fields: SearchResult[];
}

/** Gathers results under their members, each member at the place of its best result. */
export function groupResults(results: readonly SearchResult[]): ResultGroup[] {
  const groups = new Map<string, ResultGroup>();
  for (const result of results) {
    const { owner } = result;
    const key = `${owner.kind} ${owner.id}`;
    const group = groups.get(key) ?? { owner, itself: undefined, fields: [] };
    groups.set(key, group);
    if (result.path === "") group.itself = result;
    else group.fields.push(result);
  }
  return [...groups.values()];
}
