import { BOTH_SIDES, Flag, type LinkedHolder, type Slot } from "../index/linkedGraph";
import { coverageCost, exactTerms, termsWhere, type Coverage } from "../match/coverage";
import { ownCost, type OwnMatch } from "../match/matchName";
import { isSettable, reachCoverage, REACHED, REACHED_SETTABLY } from "../match/reachCoverage";
import { allowsSubject, isForInputs } from "../query/filters";
import type { SearchResult } from "../results";
import { COST } from "./costs";
import type { SearchRun } from "./rankResults";
import { fieldResult, mayBeAllowed } from "./fieldResult";

/** Fields that match alike, such as all of one name. */
export interface Seed {
  own: OwnMatch;
  slots: readonly Slot[];
}

/** The end of a path, growing upwards from a field that matches until it meets a root. */
interface Tail {
  slot: Slot;
  /** The recursive holders on it, since a type is not entered again on its own path. */
  entered: number[];
  own: OwnMatch;
  /** All but what depends on the rest of the path. */
  cost: number;
  coverage: Coverage;
  sides: number;
  settable: boolean;
  /** The bit of the term that the query's dots place next above, or 0. */
  awaited: number;
  /** The same for all tails with these names, which a union's options often repeat. */
  names: string;
}

function entering({ at, recursive }: LinkedHolder, entered: number[]): number[] {
  return recursive ? [...entered, at] : entered;
}

/** Queues the paths that end in the seeds' fields. A path is expanded only when it may come next. */
export function queueFields({ index, match, filters, queue }: SearchRun, seeds: Seed[]): void {
  const reach = reachCoverage(index, match, filters);
  const climbed = new Set<string>();
  const given = new Set<string>();
  const dottedTerms = termsWhere(match.terms, (term) => term.dotted);
  const lowerCaseTerms = termsWhere(match.terms, (term) => /^\p{Ll}/u.test(term.text));
  const parentTerm = (term: number): number => (term & dottedTerms) >> 1;
  const moduleTerms = exactTerms(match.moduleCoverage.reduce((all, each) => all | each, 0));
  const lastTerm = 1 << (match.terms.length - 1);
  const inputsOnly = isForInputs(filters);

  const toResult = (root: LinkedHolder, tail: Tail): SearchResult | undefined => {
    const identity = `${root.at} ${tail.names}`;
    if (given.has(identity)) return undefined;
    given.add(identity);
    const result = fieldResult(index, root, tail.names.split(" ").map(Number), filters);
    const inContext = (tail.own.terms | tail.own.coverage) !== match.all;
    return result && Object.assign(result, { match: tail.own.kind, inContext });
  };

  const finish = (tail: Tail, root: LinkedHolder, rootCost: number): void => {
    const subject = { kind: root.kind, module: root.module, isField: true };
    if (!allowsSubject(filters, subject)) return;
    const above = match.holderCoverage[root.at] ?? 0;
    const cost =
      tail.cost +
      rootCost +
      coverageCost(tail.coverage | above, match.all & ~tail.own.terms) +
      (tail.settable ? 0 : COST.outputOnly) +
      (tail.awaited & lowerCaseTerms ? COST.memberForField : 0) +
      (tail.awaited & ~exactTerms(above) ? COST.brokenPath : 0);
    queue.add({ cost, toResult: () => toResult(root, tail) });
  };

  const climb = (tail: Tail): void => {
    const { holder } = tail.slot;
    const identity = `${holder.at} ${tail.sides} ${tail.entered.join()} ${tail.names}`;
    if (climbed.has(identity)) return;
    climbed.add(identity);
    for (const slot of holder.parents) {
      if (!(tail.sides & slot.flags) || tail.entered.includes(slot.holder.at)) continue;
      const here = (match.fieldCoverage[slot.name] ?? 0) | (match.holderCoverage[holder.at] ?? 0);
      const broken = (tail.awaited & ~exactTerms(here)) !== 0;
      offer({
        slot,
        entered: entering(slot.holder, tail.entered),
        own: tail.own,
        cost: tail.cost + COST.depth + (broken ? COST.brokenPath : 0),
        coverage: tail.coverage | here,
        sides: tail.sides & slot.flags,
        settable: tail.settable && isSettable(slot),
        awaited: broken ? 0 : parentTerm(tail.awaited),
        names: `${slot.name} ${tail.names}`,
      });
    }
  };

  const offer = (tail: Tail): void => {
    const { holder } = tail.slot;
    const above = reach[holder.at] ?? 0;
    const maySet = tail.settable && (above & REACHED_SETTABLY) !== 0;
    if (!(above & REACHED) || (filters.settable && !maySet)) return;
    if (inputsOnly && !(tail.sides & Flag.input)) return;
    const contextCost = coverageCost(tail.coverage | above, match.all & ~tail.own.terms);
    if (contextCost === Infinity) return;
    if (holder.root) finish(tail, holder, holder.root.cost);
    if (holder.parents.length === 0) return;
    const cost = tail.cost + contextCost + holder.leastCost + (maySet ? 0 : COST.outputOnly);
    queue.add({ cost, take: () => climb(tail) });
  };

  const start = ({ own, slots }: Seed, cost: number, awaited: number): void => {
    const needed = match.all & ~(own.terms | own.coverage);
    for (const slot of slots) {
      if (needed & ~(reach[slot.holder.at] ?? 0) || !mayBeAllowed(filters, slot)) continue;
      offer({
        slot,
        entered: entering(slot.holder, []),
        own,
        cost: cost + (slot.flags & Flag.deprecated ? COST.deprecated : 0),
        coverage: own.coverage,
        sides: slot.flags & BOTH_SIDES,
        settable: isSettable(slot),
        awaited,
        names: String(slot.name),
      });
    }
  };

  for (const { own, slots } of seeds) {
    const needed = match.all & ~(own.terms | own.coverage);
    const broken = (lastTerm & dottedTerms) !== 0 && own.terms !== lastTerm;
    const cost =
      ownCost(own, match.terms.length) +
      COST.field +
      own.leftover * COST.leftover +
      (needed === 0 ? 0 : COST.context + (needed & ~moduleTerms ? 0 : COST.moduleOnly)) +
      (broken ? COST.brokenPath : 0);
    const awaited = broken ? 0 : parentTerm(lastTerm);
    queue.add({ cost, take: () => start({ own, slots }, cost, awaited) });
  }
}
