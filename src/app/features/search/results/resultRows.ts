import { byId, compareText, plural } from "../../../../model/words/text";
import {
  groupResults,
  isWholeName,
  type Owner,
  type SearchResult,
} from "../../../../search/results";
import type { Release } from "../../../data/release";
import {
  comparePlace,
  fieldParams,
  memberPlace,
  modulePlace,
  type Place,
} from "../../../shared/navigation/places";

export interface ResultRow {
  owner: Owner;
  /** Undefined where the member does not match, and only heads the fields that do. */
  result: SearchResult | undefined;
  /** Whether some field of the group needs more than its own name to match. */
  helps: boolean;
}

export interface ResultSection {
  kind: "best" | "exact" | "other" | "all";
  results: SearchResult[];
  /** Each is a member's row and then its fields'. */
  groups: ResultRow[][];
}

function toSection(kind: ResultSection["kind"], results: SearchResult[]): ResultSection {
  const groups = groupResults(results).map(({ owner, itself, fields }) => {
    const helps = fields.some((field) => field.inContext);
    return [itself, ...fields].map((result) => ({ owner, result, helps }));
  });
  return { kind, results, groups };
}

const FIRST_FEW = 5;

/** Groups exact matches apart from the rest, which would otherwise ride up with their members. */
export function sectionsByRank(results: readonly SearchResult[]): ResultSection[] {
  // Likelier results may stand among the first exact ones, and must not pull all the others ahead too.
  const lastExact = results.findLastIndex(isWholeName);
  const lastLeader = results
    .slice(0, Math.max(0, Math.min(lastExact, FIRST_FEW)))
    .findLastIndex((each) => !isWholeName(each));
  const kindOf = (result: SearchResult, at: number): ResultSection["kind"] =>
    at <= lastLeader ? "best" : isWholeName(result) ? "exact" : "other";
  return [...new Set(results.map(kindOf))].map((kind) =>
    toSection(
      kind,
      results.filter((result, at) => kindOf(result, at) === kind),
    ),
  );
}

export function sectionsByName(results: readonly SearchResult[]): ResultSection[] {
  const sorted = results.toSorted((a, b) => byId(a.owner, b.owner) || compareText(a.path, b.path));
  return sorted.length > 0 ? [toSection("all", sorted)] : [];
}

export function placeOfRow(release: Release, { owner, result }: ResultRow): Place {
  if (owner.kind === "module") return modulePlace(release, owner.id);
  const target = { kind: owner.kind, id: owner.id };
  // A field that was removed with its parent links to the parent's change.
  const side = result?.found?.side ?? result?.removal?.side;
  const params = result && side && fieldParams({ path: (result.removal ?? result).path, side });
  if (owner.methodOf !== undefined) {
    return memberPlace(release, { id: owner.methodOf }, { method: owner.name, ...params });
  }
  const { lastVersion, removedIn } = result?.removal ?? {};
  if (!lastVersion || !removedIn) return memberPlace(release, target, params);
  return comparePlace(release.pkg.name, lastVersion, removedIn, target, params);
}

function countOwners(results: readonly SearchResult[]): string[] {
  const owners = groupResults(results).map(({ owner }) => owner.kind);
  return (["resource", "function", "type", "module"] as const).flatMap((kind) => {
    const count = owners.filter((each) => each === kind).length;
    return count > 0 ? [plural(count, kind)] : [];
  });
}

/** "2 resources · 90 fields in 62 resources and 1 function · 1 removed" */
export function summarise(results: readonly SearchResult[]): string {
  const fields = results.filter((result) => result.found);
  const removed = results.filter((result) => result.removal);
  const holders = new Intl.ListFormat("en").format(countOwners(fields));
  return [
    ...countOwners(results.filter((result) => !result.found && !result.removal)),
    ...(fields.length > 0 ? [`${plural(fields.length, "field")} in ${holders}`] : []),
    ...(removed.length > 0 ? [`${removed.length} removed`] : []),
  ].join(" · ");
}
