import type { UsageOverview } from "../../format/usage";
import type { LinkedHolder } from "../index/linkedGraph";
import type { SearchIndex } from "../index/searchIndex";
import { allowsSubject, type Filters } from "../query/filters";
import type { SearchResult } from "../results";
import { fieldResult } from "./fieldResult";

/** The inputs to which the package's examples pass an output of a member. */
export function referrersOf(
  index: SearchIndex,
  usage: UsageOverview,
  target: LinkedHolder,
  filters: Filters,
): SearchResult[] {
  const roots = new Map(index.roots.filter(({ member }) => member).map((root) => [root.id, root]));
  return usage.flatMap(([id, , fields]) => {
    const root = roots.get(id);
    if (!root || !allowsSubject(filters, { kind: root.kind, module: root.module, isField: true }))
      return [];
    return fields.flatMap(([path, , ...referenced]): SearchResult[] => {
      if (!referenced.includes(target.id)) return [];
      const names = path.split(".").map((name) => index.fieldNames.positionOf(name));
      const result = fieldResult(index, root, names, filters);
      return result ? [{ ...result, match: "reference", inContext: true }] : [];
    });
  });
}
