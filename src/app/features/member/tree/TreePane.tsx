import clsx from "clsx";
import { ChevronsDownUp, ChevronsUpDown, SlidersHorizontal } from "lucide-react";
import { useMemo, useRef, useState, type ReactNode } from "react";
import type { ProseScope } from "../../../../languages/spellProse";
import type { TypeTextContext } from "../../../../languages/typeText";
import type { FieldNode } from "../../../../model/fieldTree";
import type { Member } from "../../../../model/member";
import type { PackageInfo } from "../../../../model/package";
import { fieldReplacement } from "../../../../model/rules/nodeFacts";
import { useUrlState } from "../../../shared/navigation/useUrlState";
import { FilterInput } from "../../../ui/FilterInput";
import { useHotkey } from "../../../ui/hooks";
import { IconButton } from "../../../ui/IconButton";
import { Notice } from "../../../ui/messages";
import type { RowEvents } from "./FieldRow";
import { FieldTree, focusTree } from "./FieldTree";
import { listTreeRows, MAX_ROWS, type TreeFilter } from "./listTreeRows";
import { answerInUrl, filterAnswer, ReplacesNote, UnknownNote } from "./ReplacesNote";
import type { Ticks } from "./useTicked";
import { useTreeState } from "./useTreeState";

interface TreePaneProps {
  label: string;
  /** The class or interface that holds the top rows. */
  holder: string | undefined;
  note?: string;
  roots: FieldNode[];
  selected: FieldNode | undefined;
  context: TypeTextContext;
  /** Absent where no snippet is made from the tree. */
  ticks: Ticks | undefined;
  /** The paths that the user's project sets. */
  projectPaths: ReadonlySet<string> | undefined;
  owner: Member | undefined;
  info: PackageInfo;
  scope: ProseScope;
  onSelect: RowEvents["select"];
}

/** A tree with its filters. */
export function TreePane(props: TreePaneProps): ReactNode {
  const { roots, selected, context, ticks, owner, info, onSelect } = props;
  const [{ filter: text = "", required, settable, replaces }, update] = useUrlState();
  const [state, actions, isAsLeft] = useTreeState(props.label, selected);
  const [sweep, setSweep] = useState(0);
  const [showsMarkers, setShowsMarkers] = useState(false);
  const mayReplace = context.side === "input" && owner?.kind === "resource" && !owner.role;
  const answer = mayReplace ? answerInUrl(replaces) : undefined;
  const filter = useMemo<TreeFilter>(
    () => ({
      text,
      required: !!required,
      settable: !!settable,
      language: context.language,
      only: answer && ((field) => filterAnswer(fieldReplacement(field, info.knows)) === answer),
      ownerId: owner?.id,
    }),
    [text, required, settable, context.language, answer, info, owner],
  );
  const { rows, isCutOff } = useMemo(
    () => listTreeRows(roots, context.types, state, filter, selected?.path),
    [roots, context.types, state, filter, selected?.path],
  );
  const events = useMemo(
    () => ({ ...actions, select: onSelect, tick: ticks?.flip }),
    [actions, onSelect, ticks?.flip],
  );
  const setAll = (isOpen: boolean): void => {
    actions.setAll(isOpen, selected);
    setSweep(sweep + 1);
  };
  const input = useRef<HTMLInputElement>(null);
  useHotkey("f", () => input.current?.select());
  useHotkey("e", () => setAll(true));
  useHotkey("c", () => setAll(false));

  const setFilter = (changes: Record<string, string | undefined>): void => {
    // Rows that were opened by hand would otherwise stay in every result.
    actions.setAll(state.expandAll);
    update({ ...changes, field: undefined }, { replace: true });
  };
  const markers = [
    { name: "required", label: "Required", isOn: !!required, title: "Only what must be set" },
    { name: "settable", label: "Settable", isOn: !!settable, title: "Hide output-only fields" },
    ...(mayReplace
      ? [
          {
            name: "replaces",
            label: "Replaces",
            isOn: !!answer,
            title: "Only what replaces the resource when it changes",
          },
        ]
      : []),
  ];
  return (
    <>
      <div className="@container flex shrink-0 flex-wrap items-center gap-1.5 border-b px-3 py-1 sm:px-4 sm:not-short:py-2">
        <FilterInput
          ref={input}
          label="Filter fields"
          className="flex-1 basis-32 @3xl:max-w-64"
          value={text}
          onChange={(filter) => setFilter({ filter })}
          onKeyDown={(event) => {
            if (event.key !== "ArrowDown" && event.key !== "Enter") return;
            event.preventDefault();
            // The box is ahead of the URL, and so of the rows, when keys come quickly.
            const typed = { ...filter, text: event.currentTarget.value };
            const found = listTreeRows(roots, context.types, state, typed, undefined);
            const best = found.best ?? found.rows.find(({ isMatch }) => isMatch)?.node;
            if (!best) return;
            focusTree();
            onSelect(best);
          }}
        />
        {context.side === "input" && (
          <>
            <IconButton
              Icon={SlidersHorizontal}
              label="More filters"
              className="@md:hidden"
              onClick={() => setShowsMarkers(!showsMarkers)}
            />
            <span
              className={clsx(
                "flex gap-1.5 @max-md:order-last @max-md:basis-full",
                !showsMarkers && !markers.some(({ isOn }) => isOn) && "@max-md:hidden",
              )}
            >
              {markers.map(({ name, label, isOn, title }) => (
                <button
                  key={name}
                  type="button"
                  title={title}
                  aria-pressed={isOn}
                  onClick={() => setFilter({ [name]: isOn ? undefined : "1" })}
                  className="control"
                >
                  {label}
                </button>
              ))}
            </span>
          </>
        )}
        {props.note && <span className="truncate px-1 text-xs text-muted">{props.note}</span>}
        <code className="flex-1 px-1 text-right text-xs text-special @max-3xl:hidden">
          {props.holder}
        </code>
        <IconButton
          Icon={ChevronsUpDown}
          label="Expand all"
          hotkey="e"
          onClick={() => setAll(true)}
        />
        <IconButton
          Icon={ChevronsDownUp}
          label="Collapse all"
          hotkey="c"
          onClick={() => setAll(false)}
        />
      </div>
      {answer && owner && (
        <ReplacesNote
          answer={answer}
          owner={owner}
          info={info}
          onChange={(value) => setFilter({ replaces: value })}
        />
      )}
      {mayReplace && !answer && <UnknownNote owner={owner} info={info} />}
      {isCutOff && (
        <Notice tone="warning" className="m-2">
          Opening stopped at {MAX_ROWS.toLocaleString("en")} fields. Open deeper ones by hand, or
          narrow the filter.
        </Notice>
      )}
      {rows.length > 0 ? (
        <FieldTree
          label={props.label}
          rows={rows}
          selectedPath={selected?.path}
          sweep={sweep}
          isAsLeft={isAsLeft}
          ticked={ticks?.paths ?? []}
          projectPaths={props.projectPaths}
          picked={state.picked}
          owner={owner}
          info={info}
          scope={props.scope}
          context={context}
          events={events}
        />
      ) : (
        <p role="status" className="p-4 text-sm text-muted">
          {required && text === "" && !answer ? "No field is required." : "No field matches."}{" "}
          <button
            type="button"
            className="link"
            onClick={() =>
              setFilter({
                filter: undefined,
                required: undefined,
                settable: undefined,
                replaces: undefined,
              })
            }
          >
            Clear the filters
          </button>
        </p>
      )}
    </>
  );
}
