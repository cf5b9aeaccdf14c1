import { useQuery } from "@tanstack/react-query";
import { useVirtualizer } from "@tanstack/react-virtual";
import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import {
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from "react";
import type { Manifest } from "../../../format/manifest";
import { memberName } from "../../../languages/names";
import { splitId } from "../../../model/ids";
import { memberNamesQuery } from "../../data/memberQueries";
import { membersOf, type Release } from "../../data/release";
import { KindMark } from "../../shared/KindMark";
import { useLanguage } from "../../shared/language";
import { AppLink } from "../../shared/navigation/AppLink";
import {
  findModule,
  memberPlace,
  modulePlace,
  ROOT_MODULE,
  searchPlace,
} from "../../shared/navigation/places";
import { useGo } from "../../shared/navigation/useUrlState";
import { FilterInput } from "../../ui/FilterInput";
import { useHotkey } from "../../ui/hooks";
import { filteredRows, mayBeTerraformName, unfilteredRows, type SidebarRow } from "./sidebarRows";

const ROW_HEIGHT = 26;

export interface ModuleListProps {
  release: Release;
  manifest: Manifest;
  /** The module, or the member or type, that the URL names. */
  module?: string;
  id?: string;
  onFollow?: () => void;
}

/** Up and down move between the filter and the links, sparing a keyboard user a thousand tabs. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>("input, a")];
  stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
}

export function ModuleList({
  release,
  manifest,
  module,
  id,
  onFollow,
}: ModuleListProps): ReactNode {
  const language = useLanguage();
  const [filter, setFilter] = useState("");
  const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map());
  const currentModule =
    id === undefined
      ? findModule(manifest, module ?? "")?.name
      : (membersOf(manifest).get(id)?.module.name ?? splitId(id).module);
  const go = useGo();
  const { data: names } = useQuery({
    ...memberNamesQuery(release.entry),
    enabled: mayBeTerraformName(manifest, filter),
  });
  const { rows, best } = useMemo(() => {
    if (filter.trim() !== "") return filteredRows(manifest, filter, names);
    const isOpen = (name: string): boolean =>
      toggled.get(name) ?? (name === currentModule || manifest.modules.length <= 3);
    return unfilteredRows(manifest, isOpen);
  }, [manifest, filter, names, toggled, currentModule]);
  const isCurrent = (row: SidebarRow): boolean =>
    row.member ? row.member.id === id : id === undefined && row.module.name === currentModule;

  const input = useRef<HTMLInputElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  useHotkey("m", () => input.current?.select());
  const revealCurrent = useEffectEvent(() => {
    // A type has no row of its own, so its module stands for it.
    const own = rows.findIndex(isCurrent);
    const at = own >= 0 ? own : rows.findIndex((row) => row.module.name === currentModule);
    const { startIndex = 0, endIndex = 0 } = virtualizer.range ?? {};
    if (at >= 0 && (at < startIndex || at >= endIndex))
      virtualizer.scrollToIndex(at, { align: "center" });
  });
  useEffect(() => revealCurrent(), [id, module, manifest]);

  const shown = virtualizer.getVirtualItems();
  const tabStop =
    shown.find(({ index }) => isCurrent(rows[index] as SidebarRow))?.index ??
    virtualizer.range?.startIndex;
  return (
    <div className="flex min-h-0 flex-1 flex-col" onKeyDown={moveFocus}>
      <FilterInput
        ref={input}
        label="Filter modules and members"
        placeholder="Filter modules"
        className="m-2"
        value={filter}
        onChange={(text) => {
          setFilter(text);
          virtualizer.scrollToOffset(0);
        }}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || filter.trim() === "") return;
          // Otherwise the key goes on to press the button that opened the drawer.
          event.preventDefault();
          if (!best) go(searchPlace(release, filter));
          else
            go(
              best.member
                ? memberPlace(release, best.member)
                : modulePlace(release, best.module.name),
            );
          event.currentTarget.blur();
          onFollow?.();
        }}
      />
      {rows.length === 0 && (
        <p className="px-3 py-2 text-sm wrap-anywhere text-muted">
          No module or member has that name.{" "}
          <AppLink to={searchPlace(release, filter)} onClick={onFollow} className="link">
            Search fields too
          </AppLink>
        </p>
      )}
      <div ref={scroller} className="min-h-0 flex-1 overflow-y-auto px-2 pb-2">
        <ul className="relative" style={{ height: virtualizer.getTotalSize() }}>
          {shown.map(({ index, start }) => {
            const row = rows[index] as SidebarRow;
            const { name } = row.module;
            const link = {
              onClick: onFollow,
              tabIndex: index === tabStop ? 0 : -1,
              "aria-current": isCurrent(row) ? ("page" as const) : undefined,
            };
            return (
              <li
                key={row.member ? `member ${row.member.id}` : `module ${name}`}
                style={{ height: ROW_HEIGHT, transform: `translateY(${start}px)` }}
                className={clsx(
                  "absolute inset-x-0 flex rounded-md text-sm",
                  isCurrent(row)
                    ? "bg-selected font-medium"
                    : row === best
                      ? "bg-hover"
                      : "hover:bg-hover",
                )}
              >
                {row.member ? (
                  <AppLink
                    {...link}
                    to={memberPlace(release, row.member)}
                    title={row.member.id}
                    className="flex min-w-0 flex-1 items-center gap-2 rounded-md pr-1 pl-6"
                  >
                    <KindMark kind={row.member.kind} />
                    <span
                      className={clsx(
                        "truncate",
                        row.member.deprecated && "text-muted line-through",
                      )}
                    >
                      {memberName(
                        { kind: row.member.kind ?? "resource", name: row.member.name },
                        language,
                      )}
                    </span>
                  </AppLink>
                ) : (
                  <>
                    <button
                      type="button"
                      tabIndex={-1}
                      aria-label={`Members of ${name || ROOT_MODULE}`}
                      aria-expanded={row.isOpen}
                      onClick={() => setToggled(new Map(toggled).set(name, !row.isOpen))}
                      className="grid w-6 shrink-0 place-items-center text-muted"
                    >
                      <ChevronRight size={13} className={clsx(row.isOpen && "rotate-90")} />
                    </button>
                    <AppLink
                      {...link}
                      to={modulePlace(release, name)}
                      title={row.module.product}
                      className="flex min-w-0 flex-1 items-center rounded-md"
                    >
                      <span className={clsx("truncate", row.isOpen && "font-medium")}>
                        {name || ROOT_MODULE}
                      </span>
                    </AppLink>
                    <span className="self-center px-2 text-2xs text-muted">
                      {row.module.members.length || "types"}
                    </span>
                  </>
                )}
              </li>
            );
          })}
        </ul>
      </div>
    </div>
  );
}
