import { use, useCallback, useEffect, useMemo, type ReactNode } from "react";
import { spellPath } from "../../../languages/names";
import type { TypeTextContext } from "../../../languages/typeText";
import type { FieldNode } from "../../../model/fieldTree";
import { BASE_LANGUAGE } from "../../../model/language";
import { useLanguage } from "../../shared/language";
import { absoluteUrl, fieldParams } from "../../shared/navigation/places";
import { Tabs } from "../../shared/navigation/Tabs";
import { usePathname, useUrlState } from "../../shared/navigation/useUrlState";
import { ProjectPaths } from "../../shared/fields/projectPaths";
import { useSnippetParams } from "../../shared/snippetForm";
import type { PageSubject } from "../../shared/subject";
import { useHotkey } from "../../ui/hooks";
import { Breakable } from "../../ui/layout";
import { Notice } from "../../ui/messages";
import { useRestoredScroll } from "../../ui/returning";
import { DetailsColumn, type Aside } from "./details/DetailsColumn";
import { FieldDetails } from "./details/FieldDetails";
import { TypeLinks } from "./details/TypeLinks";
import { focusTree } from "./tree/FieldTree";
import { locateField } from "./tree/locateField";
import { TreePane } from "./tree/TreePane";
import { viewLabel, type TreeView } from "./tree/treeViews";
import type { Ticks } from "./tree/useTicked";
import { useTabs } from "./useTabs";

/** A tab that is not a tree. */
export interface TextTab {
  name: string;
  label: string;
  short?: string;
  count?: number;
  content: ReactNode;
}

interface ExplorerProps {
  subject: PageSubject;
  heading: (node: FieldNode | undefined) => ReactNode;
  views: TreeView[];
  textTabs: TextTab[];
  inFunction: boolean;
  ticks?: Ticks;
  /** The history of a linked field that this version lacks. */
  missingField?: (path: string, view: TreeView, nearest: FieldNode | undefined) => ReactNode;
  aside: (node: FieldNode | undefined, view: TreeView | undefined) => Aside;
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
  const snippetParams = useSnippetParams(info.sdk);
  const { view, node, isExact } = useMemo(
    () => locateField(views, params, types),
    [views, params, types],
  );
  const textTab =
    textTabs.find(({ name }) => name === params.tab) ?? (view ? undefined : textTabs[0]);
  const textScroller = useRestoredScroll(`${textTab?.name} tab`, { isKeptInPage: true });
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
  const scope = useMemo(() => view && { member: view.fields, types }, [view, types]);
  const select = useCallback(
    (chosen: FieldNode | undefined, options?: { replace: boolean }) =>
      update(chosen ? fieldParams(chosen) : { field: undefined, side: view?.params.side }, options),
    [update, view],
  );

  const selectFromDetails = (chosen: FieldNode | undefined): void => {
    select(chosen);
    // The focused button goes with the details, so the tree takes the focus.
    focusTree();
  };
  useHotkey("Escape", () => node && selectFromDetails(undefined));

  // Links made from here on, such as to another version, then have the schema's spelling.
  const respelled = isExact && node?.path !== params.field ? node?.path : undefined;
  useEffect(() => {
    if (respelled !== undefined) update({ field: respelled }, { replace: true });
  }, [respelled, update]);

  const tabs = useTabs({ views, textTabs, view, textTab, node, types });
  const owner = view?.owner;
  const projectPaths = owner && side === "input" ? use(ProjectPaths)(owner.id) : undefined;
  const holder = view?.holder(context);
  const isMissing = params.field !== undefined && !isExact;

  return (
    <div className="flex min-h-104 flex-1 stacked:flex-col split:min-h-60">
      <div className="flex min-h-0 min-w-0 flex-1 flex-col">
        {props.heading(node)}
        <Tabs label="Parts of this page" tabs={tabs} className="px-3 sm:mt-1 sm:px-4" />
        {isMissing && (
          <Notice tone="warning" className="m-2 shrink-0">
            <p className="max-sm:text-xs">
              <code className="text-xs">
                <Breakable>{spellPath(params.field ?? "", language)}</Breakable>
              </code>{" "}
              does not exist in {info.name} {info.version}.{" "}
              {view && props.missingField?.(params.field ?? "", view, node)}
            </p>
          </Notice>
        )}
        {textTab ? (
          <div
            key={textTab.name}
            ref={textScroller}
            tabIndex={0}
            className="relative min-h-0 flex-1 overflow-y-auto p-4"
          >
            <div className="max-w-4xl space-y-6">{textTab.content}</div>
          </div>
        ) : view && scope && view.roots.length > 0 ? (
          <TreePane
            key={view.label + view.params.method}
            label={viewLabel(view, language)}
            holder={holder}
            note={view.note}
            scope={scope}
            roots={view.roots}
            selected={node}
            context={context}
            projectPaths={projectPaths}
            ticks={side === "input" && owner && owner.kind !== "method" ? props.ticks : undefined}
            owner={owner}
            info={info}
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
      {/* On a phone, the notice of a missing field and the details would leave no room for the tree. */}
      <DetailsColumn
        selected={isMissing ? undefined : node}
        label={props.asideLabel}
        {...props.aside(node, view)}
      >
        {node && view && scope && (
          <FieldDetails
            subject={props.subject}
            owner={owner}
            node={node}
            context={context}
            rootHolder={holder}
            scope={scope}
            link={absoluteUrl({
              path: pathname,
              params: {
                ...view.params,
                ...fieldParams(node),
                pick: props.ticks?.paths.join(","),
                ...snippetParams,
                ...(language === BASE_LANGUAGE && { lang: undefined }),
              },
            })}
            onSelect={selectFromDetails}
          />
        )}
      </DetailsColumn>
    </div>
  );
}
