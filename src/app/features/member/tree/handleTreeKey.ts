import type { RowEvents } from "./FieldRow";
import type { TreeRow } from "./listTreeRows";

const PAGE = 15;

/** The keys of an ARIA tree, with the selection following the focus. Says whether the key was one. */
export function handleTreeKey(
  key: string,
  rows: readonly TreeRow[],
  at: number,
  events: RowEvents,
): boolean {
  const row = rows[at];
  const moveTo = (index: number): void =>
    events.select(rows[Math.max(0, Math.min(index, rows.length - 1))]?.node, { replace: at >= 0 });
  const toggle = (isOpen: boolean): void => row && events.toggle(row.node.path, isOpen);
  const isBranch = row !== undefined && row.options.length > 0;
  const actions: Partial<Record<string, () => void>> = {
    ArrowDown: () => moveTo(at + 1),
    ArrowUp: () => moveTo(at - 1),
    PageDown: () => moveTo(at + PAGE),
    PageUp: () => moveTo(at - PAGE),
    Home: () => moveTo(0),
    End: () => moveTo(rows.length),
    ArrowRight: () => isBranch && (row.isOpen ? moveTo(at + 1) : toggle(true)),
    ArrowLeft: () => {
      if (row?.isOpen) toggle(false);
      else if (row?.node.parent) events.select(row.node.parent, { replace: true });
    },
    Enter: () => isBranch && toggle(!row.isOpen),
    " ": () => row && !row.node.outputOnly && events.tick?.(row.node.path),
    Escape: () => row && events.select(undefined),
  };
  actions[key]?.();
  return key in actions;
}
