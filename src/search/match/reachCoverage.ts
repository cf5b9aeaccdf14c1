import { Flag, type LinkedHolder, type Slot } from "../index/linkedGraph";
import type { SearchIndex } from "../index/searchIndex";
import { allowsSubject, type Filters } from "../query/filters";
import type { QueryMatch } from "./matchQuery";

/** Beside the coverage bits: some root that the filters allow leads here. */
export const REACHED = 1 << 30;
/** And does so through settable fields alone. */
export const REACHED_SETTABLY = 1 << 31;

export function isSettable({ flags }: Slot): boolean {
  return (flags & (Flag.input | Flag.outputOnly)) === Flag.input;
}

/** The links from holders to the types of their slots, flat because every query follows them all. */
export interface Edges {
  /** By holder, where its edges start; and then their number. */
  first: Int32Array;
  name: Int32Array;
  target: Int32Array;
  /** The bits that pass along the edge. */
  passes: Int32Array;
}

export function edgesOf(holders: readonly LinkedHolder[]): Edges {
  const [first, name, target, passes]: [number[], number[], number[], number[]] = [[0], [], [], []];
  for (const { branches } of holders) {
    for (const slot of branches) {
      for (const { at } of slot.targets) {
        name.push(slot.name);
        target.push(at);
        passes.push(isSettable(slot) ? ~0 : ~REACHED_SETTABLY);
      }
    }
    first.push(name.length);
  }
  const pack = (numbers: number[]): Int32Array => Int32Array.from(numbers);
  return { first: pack(first), name: pack(name), target: pack(target), passes: pack(passes) };
}

/**
 * For each holder, all that any path to it covers. No single path does better, so this bounds the
 * cost of finishing a path, and rules out at once the branches that cannot match.
 */
export function reachCoverage(index: SearchIndex, match: QueryMatch, filters: Filters): Int32Array {
  const { holderCoverage, fieldCoverage } = match;
  const { first, name, target, passes } = index.edges;
  const reach = new Int32Array(index.holders.length);
  const isPending = new Uint8Array(index.holders.length);
  const pending: number[] = [];
  for (const root of index.roots) {
    const subject = { kind: root.kind, module: root.module, isField: true };
    if (!allowsSubject(filters, subject)) continue;
    reach[root.at] = (holderCoverage[root.at] ?? 0) | REACHED | REACHED_SETTABLY;
    pending.push(root.at);
  }

  for (const from of pending) {
    isPending[from] = 0;
    for (let edge = first[from] ?? 0; edge < (first[from + 1] ?? 0); edge++) {
      const to = target[edge] ?? 0;
      const passed =
        ((reach[from] ?? 0) & (passes[edge] ?? 0)) | (fieldCoverage[name[edge] ?? 0] ?? 0);
      const before = reach[to] ?? 0;
      const after = before | passed | (holderCoverage[to] ?? 0);
      if (after === before) continue;
      reach[to] = after;
      if (isPending[to] || first[to] === first[to + 1]) continue;
      isPending[to] = 1;
      pending.push(to);
    }
  }
  return reach;
}
