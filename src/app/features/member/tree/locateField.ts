import { resolvePath, type ResolvedPath } from "../../../../languages/spellings";
import type { TypeTable } from "../../../../model/types";
import type { Params } from "../../../shared/navigation/places";
import type { TreeView } from "./treeViews";

export interface Located extends Partial<ResolvedPath> {
  view?: TreeView;
}

/** The tree and field that a URL names. Without a side, a field that is only an output is found too. */
export function locateField(views: readonly TreeView[], params: Params, types: TypeTable): Located {
  const candidates = views.filter(
    (view) =>
      view.params.method === params.method &&
      view.params.tab === (params.tab === "config" ? "config" : undefined),
  );
  const named =
    candidates.find((view) => view.side === (params.side ?? "input")) ?? candidates[0] ?? views[0];
  const { field } = params;
  if (!named || !field) return { view: named };
  const located = [named, ...(params.side ? [] : candidates)].map((view) => ({
    view,
    ...resolvePath(view.roots, field, types),
  }));
  return (
    located.find(({ isExact }) => isExact) ?? located.find(({ node }) => node) ?? { view: named }
  );
}
