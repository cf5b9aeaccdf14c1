import { useState } from "react";
import { nearestNode, type FieldNode } from "../../../model/fieldTree";
import type { TypeTable } from "../../../model/types";
import { useLanguage } from "../../shared/language";
import type { Params, Place } from "../../shared/navigation/places";
import type { Tab } from "../../shared/navigation/Tabs";
import { usePathname, useUrlState } from "../../shared/navigation/useUrlState";
import type { TextTab } from "./Explorer";
import { viewLabel, type TreeView } from "./tree/treeViews";

interface Shown {
  views: TreeView[];
  textTabs: TextTab[];
  view: TreeView | undefined;
  textTab: TextTab | undefined;
  node: FieldNode | undefined;
  types: TypeTable;
}

const NO_TAB: Params = { tab: undefined, example: undefined, line: undefined };

/** A page's tabs. The selected field goes along to any tab that has it, and each tree remembers its own. */
export function useTabs({ views, textTabs, view, textTab, node, types }: Shown): Tab[] {
  const [params] = useUrlState();
  const pathname = usePathname();
  const language = useLanguage();
  const [selections, setSelections] = useState(new Map<TreeView, string | undefined>());
  if (view && selections.get(view) !== node?.path)
    setSelections(new Map(selections).set(view, node?.path));

  const selectionIn = (tree: TreeView): string | undefined => {
    const hasIt = node && nearestNode(tree.roots, node.path, types)?.path === node.path;
    return hasIt && tree.owner === view?.owner ? node.path : selections.get(tree);
  };
  const to = (changes: Params): Place => ({
    path: pathname,
    params: { ...params, ...NO_TAB, ...changes },
  });
  // The configuration's tree is named by `tab`, so its fields cannot be named beside a text tab.
  const besideText = view?.params.tab ? { field: undefined } : {};
  return [
    ...views
      .filter(
        (tree) => tree.owner?.kind !== "method" || tree.roots.length > 0 || tree.side === "output",
      )
      .map((tree) => ({
        label: viewLabel(tree, language),
        count: tree.roots.length,
        to: to({ method: undefined, side: undefined, ...tree.params, field: selectionIn(tree) }),
        current: !textTab && tree === view,
      })),
    ...textTabs.map((tab) => ({
      ...tab,
      to: to({ tab: tab.name, ...besideText }),
      current: tab === textTab,
    })),
  ];
}
