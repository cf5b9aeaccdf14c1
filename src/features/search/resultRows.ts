import type { Release } from "../../data/release";
import {
  comparePlace,
  fieldParams,
  memberPlace,
  modulePlace,
  type Place,
} from "../../parts/places";
import { groupResults } from "../../search/groupResults";
import type { Owner, SearchResult } from "../../search/results";

export interface ResultRow {
  owner: Owner;
  /** Undefined where the member does not match, and only heads the fields that do. */
  result: SearchResult | undefined;
}

export interface ResultSection {
  isExact: boolean;
  results: SearchResult[];
  /** Each is a member's row and then its fields'. */
  groups: ResultRow[][];
}

/** Groups exact matches apart from the rest, which would otherwise ride up with their members. */
export function listSections(results: readonly SearchResult[]): ResultSection[] {
  const isExact = ({ match, inContext }: SearchResult): boolean => match === "exact" && !inContext;
  return [...new Set(results.map(isExact))].map((exact) => {
    const own = results.filter((result) => isExact(result) === exact);
    const groups = groupResults(own).map(({ owner, itself, fields }) =>
      [itself, ...fields].map((result) => ({ owner, result })),
    );
    return { isExact: exact, results: own, groups };
  });
}

export function placeOfRow(release: Release, { owner, result }: ResultRow): Place {
  if (owner.kind === "module") return modulePlace(release, owner.id);
  const target = { kind: owner.kind, id: owner.id };
  const side = result?.found?.side ?? result?.removal?.side;
  const params = result && side && fieldParams({ path: result.path, side });
  if (owner.methodOf !== undefined) {
    return memberPlace(release, { id: owner.methodOf }, { method: owner.name, ...params });
  }
  if (!result?.removal) return memberPlace(release, target, params);
  const { lastVersion, removedIn } = result.removal;
  return comparePlace(release.pkg.name, lastVersion, removedIn, target, params);
}

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

function countOwners(results: readonly SearchResult[]): string[] {
  const owners = groupResults(results).map(({ owner }) => owner.kind);
  return (["resource", "function", "type", "module"] as const).flatMap((kind) => {
    const count = owners.filter((each) => each === kind).length;
    return count > 0 ? [counted(count, kind)] : [];
  });
}

/** "2 resources · 90 fields in 62 resources and 1 function · 1 removed" */
export function summarise(results: readonly SearchResult[]): string {
  const fields = results.filter((result) => result.found);
  const removed = results.filter((result) => result.removal);
  const holders = new Intl.ListFormat("en").format(countOwners(fields));
  return [
    ...countOwners(results.filter((result) => !result.found && !result.removal)),
    ...(fields.length > 0 ? [`${counted(fields.length, "field")} in ${holders}`] : []),
    ...(removed.length > 0 ? [`${removed.length} removed`] : []),
  ].join(" · ");
}
