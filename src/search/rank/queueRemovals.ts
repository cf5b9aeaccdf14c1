import { splitId, tokenOfId } from "../../model/ids";
import { Dictionary } from "../index/Dictionary";
import { coverageCost } from "../match/coverage";
import { ownCost } from "../match/matchName";
import { matchDictionary } from "../match/matchQuery";
import { allowsDeprecation, allowsSubject, isForInputs } from "../query/filters";
import type { Owner, Removed } from "../results";
import { COST } from "./costs";
import { ownerMatchCost } from "./queueOwners";
import type { SearchRun } from "./rankResults";

export interface RemovalIndex {
  /** Every module, member and field name in the removals. */
  names: Dictionary;
  /** `lineage` holds the indexes of the module, the member and then the path. */
  entries: { removal: Removed; owner: Owner; path: string; lineage: number[] }[];
}

export function indexRemovals(packageName: string, removals: readonly Removed[]): RemovalIndex {
  const nameAt = new Map<string, number>();
  const numberOf = (name: string): number => {
    if (!nameAt.has(name)) nameAt.set(name, nameAt.size);
    return nameAt.get(name) ?? 0;
  };
  const entries = removals.flatMap(({ beneath = [], ...removal }) => {
    const named = splitId(removal.member);
    const kind = removal.memberKind === "resource" ? "resource" : "function";
    const owner: Owner = { ...named, kind, token: tokenOfId(packageName, named.id) };
    return [removal.path, ...beneath].map((path) => {
      const names = [named.module, named.name, ...(path === "" ? [] : path.split("."))];
      return { removal, owner, path, lineage: names.map(numberOf) };
    });
  });
  return { names: new Dictionary([...nameAt.keys()]), entries };
}

export function queueRemovals(run: SearchRun, { names, entries }: RemovalIndex): void {
  const { match, filters, queue } = run;
  if (isForInputs(filters) || !allowsDeprecation(filters, false)) return;
  const matches = matchDictionary(names, match.terms);
  for (const { removal, owner, path, lineage } of entries) {
    const own = matches.get(lineage.at(-1) ?? 0)?.own;
    const isField = path !== "";
    if (!own || !allowsSubject(filters, { ...owner, isField })) continue;
    const above = lineage
      .slice(0, -1)
      .reduce((all, name) => all | (matches.get(name)?.asContext ?? 0), match.packageCoverage);
    const inContext = isField && (own.terms | own.coverage) !== match.all;
    const matchCost = isField
      ? ownCost(own, match.terms.length) +
        coverageCost(own.coverage | above, match.all & ~own.terms) +
        (inContext ? COST.context : 0) +
        COST.field +
        lineage.length * COST.depth
      : ownerMatchCost(match, own, above);
    queue.add({
      cost: matchCost + COST.removed + (owner.kind === "function" ? COST.function : 0),
      toResult: () => ({ owner, path, match: own.kind, inContext, removal }),
    });
  }
}
