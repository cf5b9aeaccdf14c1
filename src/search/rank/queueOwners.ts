import type { LinkedHolder } from "../index/linkedGraph";
import { coverageCost } from "../match/coverage";
import { ownCost, type OwnMatch } from "../match/matchName";
import { coverageAbove, matchDictionary, type QueryMatch } from "../match/matchQuery";
import { allowsDeprecation, allowsSubject } from "../query/filters";
import { ownerOf, type Owner } from "../results";
import { COST } from "./costs";
import type { SearchRun } from "./rankResults";

/** What a member, type or module pays for its match. Only its module and package can help it. */
export function ownerMatchCost(match: QueryMatch, own: OwnMatch, above: number): number {
  const coverage = own.coverage | above | match.packageCoverage;
  return (
    ownCost(own, match.terms.length) +
    coverageCost(coverage, match.all & ~own.terms) +
    own.leftover * COST.leftover * COST.memberWeight
  );
}

function queueOwner(run: SearchRun, own: OwnMatch, cost: number, toOwner: () => Owner): void {
  run.queue.add({
    cost,
    toResult: () => ({ owner: toOwner(), path: "", match: own.kind, inContext: false }),
  });
}

function queueHolder(run: SearchRun, holder: LinkedHolder, own: OwnMatch, extraCost = 0): void {
  const { index, match, filters } = run;
  const { module, member, root } = holder;
  if (!allowsSubject(filters, { kind: holder.kind, module, isField: false })) return;
  if (!allowsDeprecation(filters, member?.deprecated !== undefined)) return;
  const above = coverageAbove(holder, match.moduleCoverage, match.terms);
  const kindCost = member && root ? root.cost + root.obscurity * COST.memberWeight : COST.type;
  const cost = ownerMatchCost(match, own, above) + kindCost + extraCost;
  queueOwner(run, own, cost, () => ownerOf(holder, index.info.name));
}

/** Queues the members, modules and types that match by name. */
export function queueOwners(run: SearchRun): void {
  const { index, match, filters, queue } = run;
  for (const { holder, own } of match.holders) queueHolder(run, holder, own);

  for (const [at, { own }] of match.modules) {
    const module = index.modules.names[at] ?? "";
    if (!allowsSubject(filters, { kind: "module", module, isField: false })) continue;
    if (!allowsDeprecation(filters, false)) continue;
    const token = `${index.info.name}:${module}`;
    const owner: Owner = { kind: "module", id: module, module, name: module, token };
    queueOwner(run, own, ownerMatchCost(match, own, 0) + COST.module, () => owner);
  }

  // A nested type's name repeats the path to it, so each would echo a field that is found already.
  const take = (): void => {
    // A term that no module has must be in the type's own name, and the longest rules out most.
    const ofModules = match.moduleCoverage.reduce((all, each) => all | each, 0);
    const [longest] = match.terms
      .filter((_, at) => !(ofModules & (1 << at)))
      .sort((a, b) => b.key.length - a.key.length);
    for (const [at, { own }] of matchDictionary(
      index.typeNames,
      match.terms,
      longest && [longest],
    )) {
      const type = index.types[at];
      if (type) queueHolder(run, type, own, COST.partOfTypeName);
    }
  };
  if (filters.kind === undefined || filters.kind === "type") {
    queue.add({ cost: COST.partOfTypeName, take });
  }
}
