import type { Change } from "../../model/change";
import { foldSpelling } from "../../parts/foldSpelling";
import { ROOT_MODULE, type Params } from "../../parts/places";

/** The parameters of the overview's URL. */
export const FILTERS = ["severity", "module", "kind", "side", "q"] as const;

type Filterable = Pick<Change, "severity" | "module">;

export const moduleInUrl = (module: string): string => module || ROOT_MODULE;

export function inSeverity({ severity }: Params): (item: Filterable) => boolean {
  return (item) => !severity || severity.split(",").includes(item.severity);
}

export function inModule({ module }: Params): (item: Filterable) => boolean {
  return (item) => !module || module === moduleInUrl(item.module);
}

/** Applies the filters other than severity and module, whose controls count what they would show. */
export function filterChanges(changes: Change[], kind = "", side = "", q = ""): Change[] {
  const words = q.split(/\s+/).map(foldSpelling).filter(Boolean);
  return changes.filter((change) => {
    if ((kind && change.kind !== kind) || (side && change.side !== side)) return false;
    if (words.length === 0) return true;
    const { token, member, newMember, path, newPath, message } = change;
    const text = foldSpelling([token, `${member}.${path}`, newMember, newPath, message].join("|"));
    return words.every((word) => text.includes(word));
  });
}
