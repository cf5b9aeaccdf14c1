import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import { memo, type ReactNode } from "react";
import { fieldName, objectTypeName } from "../../../../languages/names";
import { spellProse, type ProseScope } from "../../../../languages/spellProse";
import type { TypeTextContext } from "../../../../languages/typeText";
import type { FieldNode } from "../../../../model/fieldTree";
import type { Member } from "../../../../model/member";
import type { PackageInfo } from "../../../../model/package";
import { firstSentence } from "../../../../model/prose";
import {
  defaultOf,
  effectiveType,
  knowsIntegers,
  valuesOf,
} from "../../../../model/rules/nodeFacts";
import { objectsIn } from "../../../../model/typeGraph";
import type { TypeTable } from "../../../../model/types";
import { plural } from "../../../../model/words/text";
import { ProjectBadge, FieldType, Indent } from "../../../shared/fields/rowParts";
import { NodeBadges } from "../../../shared/fields/NodeBadges";
import { Badge } from "../../../ui/Badge";
import type { TreeRow } from "./listTreeRows";
import type { TreeActions } from "./useTreeState";

export const ROW_HEIGHT = 28;

export interface RowEvents extends TreeActions {
  select: (node: FieldNode | undefined, options?: { replace: boolean }) => void;
  /** Absent where no snippet is made from the tree. */
  tick?: (path: string) => void;
}

interface FieldRowProps {
  row: TreeRow;
  id: string;
  top: number;
  context: TypeTextContext;
  isSelected: boolean;
  isTicked: boolean;
  /** Whether the user's project sets it. */
  isInProject: boolean;
  owner: Member | undefined;
  info: PackageInfo;
  /** The fields that its description may name. */
  scope: ProseScope;
  pickedOption: string | undefined;
  /** Whether an option is picked in the union above it. */
  isNarrowed: boolean;
  events: RowEvents;
}

/** A row's constant, default and count of values. They are drawn quietly, since they seldom change a decision. */
function ValueNotes({ node, types }: { node: FieldNode; types: TypeTable }): ReactNode {
  const { constant } = node.field;
  const values = valuesOf(node, types)?.value;
  const fallback = node.side === "input" && !node.outputOnly ? defaultOf(node)?.value : undefined;
  const note = "max-w-44 shrink-0 truncate rounded border px-1.5 text-2xs text-muted";
  return (
    <>
      {constant !== undefined && <span className={note}>always {String(constant)}</span>}
      {fallback !== undefined && (
        <span className={note}>default {fallback === "" ? '""' : String(fallback)}</span>
      )}
      {values && (
        <span className={note} title={values.join(", ")}>
          {plural(values.length, "value")}
        </span>
      )}
    </>
  );
}

export const FieldRow = memo(function FieldRow(props: FieldRowProps): ReactNode {
  const { row, context, isSelected, isTicked, events } = props;
  const { node, options, isOpen } = row;
  const { field } = node;
  const name = fieldName(field, context.language);
  const parentOptions = node.parent ? objectsIn(node.parent.field.type, context.types).length : 0;
  const isBranch = options.length > 0;
  return (
    <div
      role="treeitem"
      id={props.id}
      data-path={node.path}
      aria-level={node.depth}
      aria-posinset={row.position}
      aria-setsize={row.siblings}
      aria-selected={isSelected}
      aria-expanded={isBranch ? isOpen : undefined}
      onClick={() => {
        if (isBranch && (isSelected || !isOpen)) events.toggle(node.path, !isOpen);
        if (!isSelected) events.select(node);
      }}
      style={{ height: ROW_HEIGHT, transform: `translateY(${props.top}px)` }}
      className={clsx(
        "group absolute inset-x-0 flex cursor-pointer items-center overflow-hidden pr-2 pl-2 text-sm whitespace-nowrap",
        isSelected
          ? "bg-selected shadow-[inset_2px_0_var(--color-accent)] -outline-offset-1 outline-accent in-focus-visible:outline"
          : "hover:bg-hover",
      )}
    >
      <Indent depth={node.depth} />
      <span
        aria-hidden
        className="grid h-full w-4.5 shrink-0 place-items-center text-muted"
        onClick={(event) => {
          if (!isBranch) return;
          event.stopPropagation();
          events.toggle(node.path, !isOpen);
        }}
      >
        {isBranch && <ChevronRight size={14} className={clsx(isOpen && "rotate-90")} />}
      </span>
      <div className="flex min-w-0 flex-1 items-center gap-2 overflow-hidden pl-0.5">
        <span
          className={clsx(
            "truncate font-mono",
            name.length > 8 ? "min-w-14" : "shrink-0",
            node.outputOnly && node.side === "input" ? "text-muted" : "font-medium",
            field.deprecated !== undefined && "line-through decoration-muted/60",
          )}
        >
          {name}
        </span>{" "}
        {options.length > 1 && (field.type.kind === "array" || field.type.kind === "map") && (
          <span className="font-mono text-xs text-special">
            {field.type.kind === "map" ? "map" : "list"} of
          </span>
        )}
        {options.length > 1 ? (
          <select
            aria-label={`Option of ${name}`}
            tabIndex={isSelected ? 0 : -1}
            value={props.pickedOption ?? ""}
            onClick={(event) => event.stopPropagation()}
            onChange={(event) => events.pickOption(node.path, event.target.value)}
            className="field-sizing-content h-5.5 max-w-64 min-w-0 truncate rounded border bg-raised px-1 font-mono text-xs text-special"
          >
            <option value="">any of {options.length} types</option>
            {options.map((option) => (
              <option key={option.id} value={option.id}>
                {objectTypeName(option, context)}
              </option>
            ))}
          </select>
        ) : (
          <FieldType
            type={effectiveType(node)}
            context={{ ...context, knowsIntegers: knowsIntegers(node, props.info.knows) }}
            elide
            holder={node.holders[0]?.name ?? props.owner?.name}
            className="shrink-[99999]"
          />
        )}{" "}
        <NodeBadges
          node={node}
          types={context.types}
          language={context.language}
          owner={props.owner}
          info={props.info}
        />
        {props.isInProject && <ProjectBadge />}
        {!props.isNarrowed && node.holders.length < parentOptions && (
          <Badge title={node.holders.map((type) => objectTypeName(type, context)).join(", ")}>
            in {node.holders.length} of {parentOptions}
          </Badge>
        )}
        {row.isRecursive && <Badge>recursive</Badge>}
        {/* A note that does not fit wraps to a hidden second line. The empty span lets the first note wrap too. */}
        <span className="-ml-2 flex h-5 min-w-0 flex-1 flex-wrap items-center gap-x-2 overflow-hidden max-sm:hidden">
          <span className="h-5" />
          <ValueNotes node={node} types={context.types} />{" "}
          <span className="min-w-10 flex-1 truncate text-muted">
            {field.description &&
              firstSentence(
                spellProse(field.description, context.language, { ...props.scope, field }),
              )}
          </span>
        </span>
      </div>
      {events.tick && !node.outputOnly && (
        <label
          title="Add to the snippet"
          onClick={(event) => event.stopPropagation()}
          className="-mr-2 grid h-full w-10 shrink-0 cursor-pointer place-items-center sm:w-8"
        >
          <input
            type="checkbox"
            tabIndex={-1}
            aria-label={`Add ${name} to the snippet`}
            checked={isTicked}
            onChange={() => events.tick?.(node.path)}
            className={clsx(
              "size-5 sm:size-3.5",
              !isTicked && !isSelected && "opacity-50 group-hover:opacity-100",
            )}
          />
        </label>
      )}
    </div>
  );
});
