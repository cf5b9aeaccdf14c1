import { useMemo, useState } from "react";
import { lineageOf, type FieldNode } from "../../../../model/fieldTree";
import { useRestoredState } from "../../../ui/returning";
import type { TreeState } from "./listTreeRows";

export interface TreeActions {
  toggle: (path: string, isOpen: boolean) => void;
  /** The way to `kept` stays open. */
  setAll: (isOpen: boolean, kept?: FieldNode) => void;
  /** An empty id shows the fields of all options. */
  pickOption: (path: string, typeId: string) => void;
}

const CLOSED: TreeState = { toggled: new Map(), expandAll: false, picked: new Map() };

function revealing(state: TreeState, node: FieldNode | undefined): TreeState {
  const toggled = new Map(state.toggled);
  const picked = new Map(state.picked);
  for (const { parent, holders } of node ? lineageOf(node) : []) {
    if (!parent) continue;
    toggled.set(parent.path, true);
    if (!holders.some(({ id }) => id === picked.get(parent.path))) picked.delete(parent.path);
  }
  return { ...state, toggled, picked };
}

/** What is open. Whenever the URL selects a field, its ancestors open in the same render. */
export function useTreeState(
  name: string,
  selected: FieldNode | undefined,
): [TreeState, TreeActions] {
  const [state, setState] = useRestoredState(name, () => revealing(CLOSED, selected), {
    onMountOnly: true,
  });
  const [revealedPath, setRevealedPath] = useState(selected?.path);
  if (selected?.path !== revealedPath) {
    setRevealedPath(selected?.path);
    setState(revealing(state, selected));
  }
  const actions = useMemo<TreeActions>(
    () => ({
      toggle: (path, isOpen) =>
        setState((old) => ({ ...old, toggled: new Map(old.toggled).set(path, isOpen) })),
      setAll: (expandAll, kept) =>
        setState((old) => revealing({ ...old, toggled: new Map(), expandAll }, kept)),
      pickOption: (path, typeId) =>
        setState((old) => ({
          ...old,
          toggled: new Map(old.toggled).set(path, true),
          picked: new Map(old.picked).set(path, typeId),
        })),
    }),
    [setState],
  );
  return [state, actions];
}
