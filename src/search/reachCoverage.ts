import type { SearchIndex, Slot } from "./decodeIndex";
import { allowsSubject, type Filters } from "./filters";
import type { QueryMatch } from "./matchQuery";
import { subjectKind } from "./results";
import { Flag } from "./storedIndex";

/** Beside the coverage bits: some root that the filters allow leads here. */
export const REACHED = 1 << 30;
/** And does so through settable fields alone. */
export const REACHED_SETTABLY = 1 << 31;

export function isSettable({ flags, holder }: Slot): boolean {
  const marked = flags & Flag.outputOnlyByDocs && !(flags & Flag.required) && !holder.member;
  return (flags & Flag.input) !== 0 && !marked;
}

/**
 * For each holder, all that any path to it covers. No single path does better, so this bounds the
 * cost of finishing a path, and rules out at once the branches that cannot match.
 */
export function reachCoverage(index: SearchIndex, match: QueryMatch, filters: Filters): Int32Array {
  const { holderCoverage, fieldCoverage } = match;
  const reach = new Int32Array(index.holders.length);
  const isPending = new Uint8Array(index.holders.length);
  const pending = index.roots.filter((root) =>
    allowsSubject(filters, { kind: subjectKind(root), module: root.module, isField: true }),
  );
  for (const { at } of pending) reach[at] = (holderCoverage[at] ?? 0) | REACHED | REACHED_SETTABLY;

  for (const holder of pending) {
    isPending[holder.at] = 0;
    for (const slot of holder.branches) {
      const through = (reach[holder.at] ?? 0) | (fieldCoverage[slot.name] ?? 0);
      const passed = isSettable(slot) ? through : through & ~REACHED_SETTABLY;
      for (const target of slot.targets) {
        const before = reach[target.at] ?? 0;
        const after = before | passed | (holderCoverage[target.at] ?? 0);
        if (after === before) continue;
        reach[target.at] = after;
        if (isPending[target.at] || target.branches.length === 0) continue;
        isPending[target.at] = 1;
        pending.push(target);
      }
    }
  }
  return reach;
}
