import clsx from "clsx";
import { ChevronDown, ChevronUp } from "lucide-react";
import { useLayoutEffect, useMemo, useRef, useState, type ReactNode } from "react";
import type { FieldDiff } from "../../../../../compare/pair/diffGraph";
import { spellPath } from "../../../../../languages/names";
import { withCommas } from "../../../../../model/words/text";
import { absoluteUrl } from "../../../../shared/navigation/places";
import { useGo, useUrlState } from "../../../../shared/navigation/useUrlState";
import { Kbd } from "../../../../ui/Badge";
import { Segmented } from "../../../../ui/choices";
import { CopyButton } from "../../../../ui/CopyButton";
import { useHotkey } from "../../../../ui/hooks";
import { Notice } from "../../../../ui/messages";
import { useRestoredState } from "../../../../ui/returning";
import { handleTreeKey, type KeyedTree } from "../../../../ui/treeKeys";
import { UrlSwitch } from "../../UrlSwitch";
import { alignTrees, type FieldLine, type Line } from "./alignTrees";
import { TreeLine, type LineView } from "./TreeLine";

/** A closed row with changes inside is a stop too, or they could not be reached by key. */
const isStop = (line: Line): line is FieldLine =>
  line.kind === "field" && (line.findings.length > 0 || (!line.open && line.inside !== undefined));

/** Each shows the changes of its severity or worse. */
const LEVELS = [
  { value: "docs", label: "All" },
  { value: "safe", label: "Without docs" },
  { value: "risky", label: "Breaking and risky" },
] as const;

/** A name that loses its start where it is too long, since its end tells more. */
function Tail({ className, children }: { className: string; children: string }): ReactNode {
  return (
    <span dir="rtl" className={clsx("min-w-0 truncate text-left", className)}>
      <bdi>{children}</bdi>
    </span>
  );
}

interface SideBySideProps {
  label: string;
  member: string;
  roots: FieldDiff[];
  view: LineView;
  /** Said in place of a count of changes, where only one version has the member. */
  fate?: string;
  /** Names the two columns. */
  heads: ReactNode;
}

/** Two aligned trees, old and new. The selected field and the two switches are in the URL. */
export function SideBySide({
  label,
  member,
  roots,
  view,
  fate,
  heads,
}: SideBySideProps): ReactNode {
  const [{ field: target, show, unchanged }, update] = useUrlState();
  const go = useGo();
  const [toggled, setToggled] = useRestoredState<ReadonlyMap<string, boolean>>(
    `${label} of ${member}`,
    new Map(),
    { onMountOnly: true },
  );
  const [focusKey, setFocusKey] = useState<string>();
  const tree = useRef<HTMLDivElement>(null);
  const { projectPaths } = view;
  const { before, after } = view.contexts;

  const mildest = LEVELS.find(({ value }) => value === show)?.value ?? "docs";
  const lines = useMemo(() => {
    const types = { side: after.side, oldTypes: before.types, newTypes: after.types };
    const switches = { mildest, showUnchanged: unchanged === "show" };
    return alignTrees(roots, { ...types, ...switches, toggled, target, projectPaths });
  }, [
    roots,
    before.types,
    after.types,
    after.side,
    mildest,
    unchanged,
    toggled,
    target,
    projectPaths,
  ]);

  // A union's options share their paths, so several lines may match. The focused one wins, else one with a change.
  const atTarget = lines.filter(
    (line): line is FieldLine =>
      line.kind === "field" && (line.path === (target ?? "") || line.newPath === target),
  );
  const selected =
    atTarget.find(({ key }) => key === focusKey) ?? atTarget.find(isStop) ?? atTarget[0];
  const focused = lines.find(({ key }) => key === focusKey) ?? selected ?? lines[0];
  const stops = lines.filter(isStop);

  const elementOf = (line: Line | undefined): HTMLElement | undefined =>
    tree.current?.children[line ? lines.indexOf(line) : -1] as HTMLElement | undefined;

  const isFirstView = useRef(true);
  useLayoutEffect(() => {
    const block = isFirstView.current ? "center" : "nearest";
    isFirstView.current = false;
    tree.current?.querySelector("[aria-selected=true]")?.scrollIntoView({ block });
  }, [selected?.key]);

  const toggle = (line: Line, open: boolean): void => {
    setToggled(new Map(toggled).set(line.key, open));
    // An opened gap gives way to its fields, so the focus moves to the first of them.
    if (line.kind !== "gap") return;
    const at = lines.indexOf(line);
    requestAnimationFrame(() => (tree.current?.children[at] as HTMLElement | undefined)?.focus());
  };
  const select = (line: FieldLine): void => {
    elementOf(line)?.focus();
    go(view.placeOf(line), { replace: true });
  };
  const activate = (line: Line): void => {
    if (line.kind === "field") select(line);
    if (line.kind === "gap") toggle(line, true);
    // A click that only selects an open row must not take away what is beneath it.
    else if (line.open === false || (line.open && (line.kind === "option" || line === selected))) {
      toggle(line, !line.open);
    }
  };
  const step = (by: 1 | -1): void => {
    const from = focusKey === undefined && !selected ? -1 : lines.indexOf(focused as Line);
    const next =
      by > 0
        ? (stops.find((line) => lines.indexOf(line) > from) ?? stops[0])
        : (stops.findLast((line) => lines.indexOf(line) < from) ?? stops.at(-1));
    if (next) select(next);
  };
  useHotkey("n", () => step(1));
  useHotkey("p", () => step(-1));

  const keyedTree = (line: Line, at: number): KeyedTree => ({
    count: lines.length,
    at,
    parentAt: lines.findIndex(({ key }) => key === line.parentKey),
    isOpen: line.kind === "gap" ? false : line.open,
    moveTo: (index) => elementOf(lines[index])?.focus(),
    toggle: (open) => toggle(line, open),
    onEnter: () => activate(line),
    onSpace: () => activate(line),
    onEscape: () => update({ field: undefined }, { replace: true }),
  });

  const position = selected ? stops.indexOf(selected) + 1 : 0;
  return (
    <>
      {/* A phone has room to keep only the steps in view, with the member and path that they are at. */}
      <div className="sticky top-0 z-10 bg-page max-md:contents">
        <div className="flex items-center gap-1.5 py-2 max-md:contents">
          <div className="top-0 z-10 flex min-w-0 flex-1 items-center gap-1.5 bg-page max-md:sticky max-md:border-b max-md:py-1.5">
            <button
              type="button"
              aria-label="Previous change"
              disabled={stops.length === 0}
              onClick={() => step(-1)}
              className="control"
            >
              <ChevronUp size={14} />
              <span className="max-md:hidden">
                <Kbd>p</Kbd>
              </span>
            </button>
            <button
              type="button"
              aria-label="Next change"
              disabled={stops.length === 0}
              onClick={() => step(1)}
              className="control"
            >
              <ChevronDown size={14} />
              <span className="max-md:hidden">
                <Kbd>n</Kbd>
              </span>
            </button>
            <div className="flex min-w-0 flex-1 gap-x-2 px-1 max-md:flex-col md:items-center">
              <span className="flex gap-2 text-sm whitespace-nowrap text-muted max-md:text-xs">
                {fate}
                <span aria-live="polite" hidden={fate !== undefined}>
                  {position > 0 && `${position} of `}
                  {stops.length === 0 ? "No" : withCommas(stops.length)}
                  <span className={clsx(position > 0 && "max-md:sr-only")}>
                    {" "}
                    changed field{stops.length > 1 && "s"}
                  </span>
                </span>
                <Tail className="font-medium text-ink md:hidden">{member}</Tail>
              </span>
              {selected && (
                <Tail className="font-mono text-xs text-muted">
                  {spellPath(selected.path, after.language)}
                </Tail>
              )}
            </div>
            {selected && (
              <CopyButton text={absoluteUrl(view.placeOf(selected))} label="Copy link">
                Link
              </CopyButton>
            )}
          </div>
          <span hidden={fate !== undefined} className="flex shrink-0 flex-wrap gap-x-3 max-md:py-2">
            <Segmented
              label="Changes to show"
              options={LEVELS}
              value={mildest}
              onChange={(level) =>
                update({ show: level === "docs" ? undefined : level }, { replace: true })
              }
            />
            <UrlSwitch name="unchanged" on="show">
              Unchanged
            </UrlSwitch>
          </span>
        </div>
        {heads}
      </div>
      {target && !selected && toggled.size === 0 && (
        <Notice tone="warning" className="rounded-none border-x">
          Neither version has <code className="font-mono">{spellPath(target, after.language)}</code>{" "}
          on this side.
        </Notice>
      )}
      {lines.length === 0 ? (
        <p className="rounded-b-lg border border-t-0 p-4 text-sm text-muted">
          Neither version has fields on this side.
        </p>
      ) : (
        <div
          ref={tree}
          role="tree"
          aria-label={label}
          className="overflow-clip rounded-b-lg border border-t-0"
        >
          {lines.map((line, at) => (
            <div
              key={line.key}
              role="treeitem"
              aria-level={line.depth}
              aria-expanded={line.kind === "gap" ? false : line.open}
              aria-selected={line === selected}
              tabIndex={line === focused ? 0 : -1}
              onFocus={() => setFocusKey(line.key)}
              onClick={() => getSelection()?.isCollapsed !== false && activate(line)}
              onKeyDown={(event) => handleTreeKey(event, keyedTree(line, at))}
              className={clsx(
                "relative cursor-pointer scroll-mt-32 scroll-mb-16 outline-none after:pointer-events-none after:absolute after:inset-0 after:border-accent focus-visible:after:border-2",
                line === selected ? "after:border after:border-l-3" : "hover:bg-hover/60",
              )}
            >
              <TreeLine line={line} view={view} isSelected={line === selected} />
            </div>
          ))}
        </div>
      )}
    </>
  );
}
