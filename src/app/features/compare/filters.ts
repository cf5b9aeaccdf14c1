import { messageOf } from "../../../languages/messageOf";
import type { Change } from "../../../model/changes/change";
import { filterWith } from "../../../search/query/filterWith";
import { ROOT_MODULE, type Params } from "../../shared/navigation/places";
import type { ChangeTest } from "./projectChanges";

/** The parameters of the overview's URL. */
export const FILTERS = ["severity", "module", "kind", "side", "direct", "project", "q"] as const;

export type Filters = Partial<Record<(typeof FILTERS)[number], string>>;

export function filtersIn(params: Params): Filters {
  return Object.fromEntries(
    FILTERS.flatMap((name) => (params[name] ? [[name, params[name]]] : [])),
  );
}

/** A member's URL carries the filters, for the way back and onward. It has a `side` of its own. */
export function carry({ side, ...others }: Filters): Params {
  return { ...others, listSide: side };
}

export function carriedIn(params: Params): Filters {
  return filtersIn({ ...params, side: params.listSide });
}

type Filterable = Pick<Change, "severity" | "module">;

export const moduleInUrl = (module: string): string => module || ROOT_MODULE;

export function inSeverity({ severity }: Filters): (item: Filterable) => boolean {
  return (item) => !severity || severity.split(",").includes(item.severity);
}

export function inModule({ module }: Filters): (item: Filterable) => boolean {
  return (item) => !module || module === moduleInUrl(item.module);
}

/** Applies the filters other than severity and module, whose controls count what they would show. */
export function filterChanges(
  changes: Change[],
  { kind, side, project, q }: Filters,
  concernsProject: ChangeTest | undefined,
): Change[] {
  const isMine = project ? concernsProject : undefined;
  const kept = changes.filter(
    (change) =>
      (!kind || change.kind === kind) &&
      (!side || change.side === side) &&
      (isMine?.(change) ?? true),
  );
  if (!q?.trim()) return kept;
  return filterWith(q, ({ isIn }) =>
    kept.filter((change) => {
      const { token, member, newMember, path, newPath } = change;
      return isIn(token, member, path, newMember, newPath, messageOf(change));
    }),
  );
}
