import clsx from "clsx";
import { ChevronUp } from "lucide-react";
import { use, useCallback, useMemo, useState, type ReactNode } from "react";
import { secrecyOf, type FieldNode } from "../../../model/fieldTree";
import { BASE_LANGUAGE } from "../../../model/languages";
import type { TypeTextContext } from "../../../model/typeText";
import { useLanguage } from "../../shared/language";
import { absoluteUrl, fieldParams, type Params } from "../../shared/navigation/places";
import { Tabs, type Tab } from "../../shared/navigation/Tabs";
import { usePathname, useUrlState } from "../../shared/navigation/useUrlState";
import { ProjectPaths } from "../../shared/projectPaths";
import type { Subject } from "../../shared/subject";
import { Notice } from "../../ui/messages";
import { FieldDetails } from "./details/FieldDetails";
import { TypeLinks } from "./details/TypeLinks";
import { locateField } from "./tree/locateField";
import { TreePane } from "./tree/TreePane";
import { viewLabel, type TreeView } from "./tree/treeViews";

/** A tab that is not a tree. */
export interface TextTab {
  name: string;
  label: string;
  count?: number;
  content: ReactNode;
}

interface ExplorerProps {
  subject: Subject;
  heading: (node: FieldNode | undefined) => ReactNode;
  views: TreeView[];
  textTabs: TextTab[];
  inFunction: boolean;
  /** What follows the selected field's details in the right column. */
  aside: (node: FieldNode | undefined, view: TreeView | undefined) => ReactNode;
  /** Names the right column where it folds away, on a narrow screen. */
  asideLabel: string;
}

/** The one page of resources, functions and types: tabs of trees and text, and a column of details. */
export function Explorer(props: ExplorerProps): ReactNode {
  const { views, textTabs, inFunction } = props;
  const {
    release,
    manifest: { info },
    types,
  } = props.subject;
  const [params, update] = useUrlState();
  const pathname = usePathname();
  const language = useLanguage();
  const [isAsideOpen, setIsAsideOpen] = useState(false);
  const { view, node } = useMemo(() => locateField(views, params, types), [views, params, types]);
  const textTab =
    textTabs.find(({ name }) => name === params.tab) ?? (view ? undefined : textTabs[0]);
  const side = view?.side ?? "input";
  const context = useMemo<TypeTextContext>(
    () => ({
      language,
      side,
      types,
      inFunction,
      sdk: info.sdk,
      knowsIntegers: info.knows.integers,
    }),
    [language, side, types, inFunction, info],
  );
  const select = useCallback(
    (chosen: FieldNode | undefined, options?: { replace: boolean }) =>
      update(chosen ? fieldParams(chosen) : { field: undefined, side: view?.params.side }, options),
    [update, view],
  );

  const tabTo = (changes: Params): Tab["to"] => ({
    path: pathname,
    params: {
      ...params,
      tab: undefined,
      method: undefined,
      side: undefined,
      field: undefined,
      ...changes,
    },
  });
  const tabs: Tab[] = [
    ...views
      .filter(
        (tree) => tree.owner?.kind !== "method" || tree.roots.length > 0 || tree.side === "output",
      )
      .map((tree) => ({
        label: viewLabel(tree, language),
        count: tree.roots.length,
        to: tabTo(tree.params),
        current: !textTab && tree === view,
      })),
    ...textTabs.map((tab) => ({ ...tab, to: tabTo({ tab: tab.name }), current: tab === textTab })),
  ];
  const owner = view?.owner;
  const projectPaths = owner && side === "input" ? use(ProjectPaths)(owner.id) : undefined;
  const marksOutputOnly = side === "input" || owner?.kind === "resource";
  const holder = view?.holder(context);
  const showsAside = node !== undefined || isAsideOpen;

  return (
    <div className="flex min-h-0 flex-1 max-lg:flex-col">
      <div className="flex min-h-0 min-w-0 flex-1 flex-col">
        {props.heading(node)}
        <Tabs label="Parts of this page" tabs={tabs} className="mt-1 px-3 sm:px-4" />
        {params.field && node?.path !== params.field && (
          <Notice tone="warning" className="m-2">
            <code className="text-xs">{params.field}</code> does not exist in {info.name}{" "}
            {info.version}.{" "}
            {node && (
              <>
                Showing its nearest ancestor, <code className="text-xs">{node.path}</code>.
              </>
            )}
          </Notice>
        )}
        {textTab ? (
          <div
            key={textTab.name}
            tabIndex={0}
            className="relative min-h-0 flex-1 overflow-y-auto p-4"
          >
            <div className="max-w-4xl space-y-6">{textTab.content}</div>
          </div>
        ) : view && view.roots.length > 0 ? (
          <TreePane
            key={view.label + view.params.method}
            label={viewLabel(view, language)}
            holder={holder}
            note={view.note}
            roots={view.roots}
            selected={node}
            context={context}
            projectPaths={projectPaths}
            canTick={side === "input" && owner !== undefined && owner.kind !== "method"}
            marksOutputOnly={marksOutputOnly}
            onSelect={select}
          />
        ) : (
          <p className="p-4 text-sm text-muted">
            {side === "output" && owner?.returns ? (
              <>
                It returns <TypeLinks type={owner.returns} context={context} release={release} />.
              </>
            ) : (
              `It declares no ${side}s.`
            )}
          </p>
        )}
      </div>
      <section
        aria-label="Details"
        className={clsx(
          "flex shrink-0 flex-col max-lg:border-t max-lg:border-line-strong lg:w-[clamp(22rem,32vw,38rem)] lg:border-l",
          showsAside && "max-lg:h-1/2",
        )}
      >
        {!node && (
          <button
            type="button"
            aria-expanded={isAsideOpen}
            onClick={() => setIsAsideOpen(!isAsideOpen)}
            className="flex h-10 shrink-0 items-center justify-between bg-panel px-4 text-sm font-medium lg:hidden"
          >
            {props.asideLabel}
            <ChevronUp size={15} className={clsx(isAsideOpen && "rotate-180")} />
          </button>
        )}
        <div
          tabIndex={0}
          className={clsx(
            "relative min-h-0 flex-1 space-y-6 overflow-y-auto p-4",
            !showsAside && "max-lg:hidden",
          )}
        >
          {node && view && (
            <FieldDetails
              node={node}
              context={context}
              release={release}
              rootHolder={holder}
              secrecy={secrecyOf(node, owner?.kind ?? "function", info.knows)}
              marksOutputOnly={marksOutputOnly}
              link={absoluteUrl({
                path: pathname,
                params: {
                  ...view.params,
                  ...fieldParams(node),
                  lang: language === BASE_LANGUAGE ? undefined : language,
                },
              })}
              onSelect={select}
            />
          )}
          {props.aside(node, view)}
        </div>
      </section>
    </div>
  );
}
