import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import { useEffectEvent, useId, useLayoutEffect, useRef, type ReactNode } from "react";
import type { ProseScope } from "../../../../languages/spellProse";
import type { TypeTextContext } from "../../../../languages/typeText";
import type { Member } from "../../../../model/member";
import type { PackageInfo } from "../../../../model/package";
import { useHotkey } from "../../../ui/hooks";
import { useRestoredScroll } from "../../../ui/returning";
import { handleTreeKey, type KeyedTree } from "../../../ui/treeKeys";
import { PathCrumbs } from "../details/PathCrumbs";
import { FieldRow, ROW_HEIGHT, type RowEvents } from "./FieldRow";
import type { TreeRow } from "./listTreeRows";

/** A tree this small is in the page whole, so that the browser's own find works on it. */
const UNWINDOWED_ROWS = 60;

interface FieldTreeProps {
  label: string;
  rows: TreeRow[];
  selectedPath: string | undefined;
  /** Changes when the rows have all moved, so that the selected one is found again. */
  sweep: number;
  /** The tree keeps its earlier scroll position, even if the selected row is out of view there. */
  isAsLeft: boolean;
  ticked: readonly string[];
  projectPaths: ReadonlySet<string> | undefined;
  picked: ReadonlyMap<string, string>;
  owner: Member | undefined;
  info: PackageInfo;
  scope: ProseScope;
  context: TypeTextContext;
  events: RowEvents;
}

/** The selection follows the focus. */
function keyedTree(rows: readonly TreeRow[], at: number, events: RowEvents): KeyedTree {
  const row = rows[at];
  const isOpen = row?.options.length ? row.isOpen : undefined;
  const toggle = (open: boolean): void => row && events.toggle(row.node.path, open);
  return {
    count: rows.length,
    at,
    parentAt: rows.findIndex(({ node }) => node === row?.node.parent),
    isOpen,
    moveTo: (index) => events.select(rows[index]?.node, { replace: at >= 0 }),
    toggle,
    onEnter: () => isOpen !== undefined && toggle(!isOpen),
    onSpace: () => row && !row.node.outputOnly && events.tick?.(row.node.path),
    onEscape: () => row && events.select(undefined),
  };
}

export function focusTree(): void {
  document.querySelector<HTMLElement>("[role=tree]")?.focus();
}

export function FieldTree(props: FieldTreeProps): ReactNode {
  const { rows, selectedPath, events } = props;
  const idPrefix = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const selectedAt = rows.findIndex(({ node }) => node.path === selectedPath);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: rows.length <= UNWINDOWED_ROWS ? UNWINDOWED_ROWS : 8,
    paddingEnd: ROW_HEIGHT,
    // The selected row stays mounted, since aria-activedescendant points at it.
    rangeExtractor: (range) => {
      const indexes = defaultRangeExtractor(range);
      const isIncluded = selectedAt < 0 || indexes.includes(selectedAt);
      return isIncluded ? indexes : [...indexes, selectedAt].sort((a, b) => a - b);
    },
  });

  // After the virtualizer's own effect, which starts at the top.
  const restoreScroll = useRestoredScroll(props.label, { onMountOnly: true, isKeptInPage: true });
  useLayoutEffect(() => restoreScroll(scroller.current), [restoreScroll]);

  const staysPut = useRef(props.isAsLeft);
  const revealSelected = useEffectEvent(() => {
    const view = scroller.current;
    const wasPut = staysPut.current;
    staysPut.current = false;
    if (!view || selectedAt < 0 || wasPut) return;
    const top = selectedAt * ROW_HEIGHT;
    const above = view.scrollTop + ROW_HEIGHT - top;
    const below = top + ROW_HEIGHT - view.scrollTop - view.clientHeight;
    // A step by key scrolls just enough; a jump by link shows the field with its surroundings.
    if (Math.max(above, below) > 2 * ROW_HEIGHT) view.scrollTop = top - view.clientHeight / 2;
    else if (above > 0) view.scrollTop -= above;
    else if (below > 0) view.scrollTop += below;
  });
  useLayoutEffect(() => revealSelected(), [selectedPath, props.context.types, props.sweep]);
  // A notice that arrives late takes room from the tree, and must not push the selection out of view.
  const height = virtualizer.scrollRect?.height ?? 0;
  const lastHeight = useRef(0);
  useLayoutEffect(() => {
    if (height < lastHeight.current) revealSelected();
    lastHeight.current = height;
  }, [height]);
  useHotkey("t", () => scroller.current?.focus());

  // The crumbs cover the top row, so they name the block of the row beneath it.
  const topParent = virtualizer.scrollOffset
    ? rows[(virtualizer.range?.startIndex ?? 0) + 1]?.node.parent
    : undefined;
  return (
    <div className="relative flex min-h-0 flex-1 flex-col">
      {topParent && (
        <div className="absolute inset-x-0 top-0 z-10 flex h-7 items-center justify-end overflow-hidden border-b bg-panel px-3 whitespace-nowrap">
          <PathCrumbs
            node={topParent}
            language={props.context.language}
            onSelect={events.select}
            className="mr-auto"
          />
        </div>
      )}
      <div
        ref={scroller}
        role="tree"
        tabIndex={0}
        aria-label={props.label}
        aria-activedescendant={selectedAt < 0 ? undefined : `${idPrefix}${selectedAt}`}
        onKeyDown={(event) => handleTreeKey(event, keyedTree(rows, selectedAt, events))}
        className="min-h-0 flex-1 overflow-y-auto contain-strict [overflow-anchor:none] has-aria-selected:outline-none"
      >
        <div className="relative" style={{ height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ index, start }) => {
            const row = rows[index] as TreeRow;
            const { path } = row.node;
            return (
              <FieldRow
                key={path}
                id={`${idPrefix}${index}`}
                row={row}
                top={start}
                context={props.context}
                isSelected={index === selectedAt}
                isTicked={props.ticked.includes(path)}
                isInProject={props.projectPaths?.has(path) ?? false}
                owner={props.owner}
                info={props.info}
                scope={props.scope}
                pickedOption={props.picked.get(path)}
                isNarrowed={!!props.picked.get(row.node.parent?.path ?? "")}
                events={events}
              />
            );
          })}
        </div>
      </div>
    </div>
  );
}
