import type { KeyboardEvent } from "react";

const PAGE = 15;

/** A tree as its keys see it. Rows are counted as they are on show. */
export interface KeyedTree {
  count: number;
  /** The current row, or -1. */
  at: number;
  parentAt: number;
  /** Undefined for a leaf. */
  isOpen: boolean | undefined;
  moveTo: (index: number) => void;
  toggle: (isOpen: boolean) => void;
  onEnter: () => void;
  onSpace: () => void;
  onEscape: () => void;
}

/** The keys of an ARIA tree, which are the same in every tree of the app. */
export function handleTreeKey(event: KeyboardEvent, tree: KeyedTree): void {
  const { count, at, parentAt, isOpen, toggle } = tree;
  const moveTo = (index: number): void => tree.moveTo(Math.max(0, Math.min(index, count - 1)));
  const actions: Partial<Record<string, () => void>> = {
    ArrowDown: () => moveTo(at + 1),
    ArrowUp: () => moveTo(at - 1),
    PageDown: () => moveTo(at + PAGE),
    PageUp: () => moveTo(at - PAGE),
    Home: () => moveTo(0),
    End: () => moveTo(count),
    ArrowRight: () => isOpen !== undefined && (isOpen ? moveTo(at + 1) : toggle(true)),
    ArrowLeft: () => (isOpen ? toggle(false) : parentAt >= 0 && moveTo(parentAt)),
    Enter: tree.onEnter,
    " ": tree.onSpace,
    Escape: tree.onEscape,
  };
  const action = actions[event.key];
  if (!action || event.target !== event.currentTarget || event.altKey || event.metaKey) return;
  event.preventDefault();
  action();
}
