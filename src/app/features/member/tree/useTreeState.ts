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

interface KeptTree extends TreeState {
  /** The selected field whose ancestors were last opened. */
  revealed?: string;
}

/**
 * The open rows. Whenever the URL selects a field, its ancestors open in the same render.
 * `isAsLeft` tells that the tree came back with the selection that it had.
 */
export function useTreeState(
  name: string,
  selected: FieldNode | undefined,
): [state: TreeState, actions: TreeActions, isAsLeft: boolean] {
  const [state, setState] = useRestoredState<KeptTree>(name, CLOSED, {
    onMountOnly: true,
    isKeptInPage: true,
  });
  const [isAsLeft] = useState(state.revealed === selected?.path);
  if (selected?.path !== state.revealed)
    setState({ ...revealing(state, selected), revealed: selected?.path });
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
  return [state, actions, isAsLeft];
}
