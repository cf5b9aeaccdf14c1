import clsx from "clsx";
import type { ReactNode } from "react";
import { typeText, type TypeTextContext } from "../../languages/typeText";
import { BASE_LANGUAGE, type Language } from "../../model/language";
import { leavesOf } from "../../model/typeGraph";
import {
  isRequiredIn,
  type Field,
  type Side,
  type TypeRef,
  type TypeTable,
} from "../../model/types";
import { Badge } from "../ui/Badge";

interface FieldBadgesProps {
  field: Pick<Field, "required" | "requiredIn" | "deprecated" | "secret" | "replaces" | "facts">;
  side: Side;
  outputOnly: boolean;
  language?: Language;
  /** Where more is known of it than the schema's own flag. */
  replaces?: boolean;
}

export function FieldBadges(props: FieldBadgesProps): ReactNode {
  const { field, side, outputOnly, language = BASE_LANGUAGE, replaces = !!field.replaces } = props;
  const settable = side === "input" && !outputOnly;
  return (
    <>
      {settable && isRequiredIn(language, field) && <Badge tone="danger">required</Badge>}
      {outputOnly && <Badge>output-only</Badge>}
      {field.deprecated !== undefined && (
        <Badge tone="warning" title={field.deprecated}>
          deprecated
        </Badge>
      )}
      {field.secret && <Badge tone="special">secret</Badge>}
      {replaces && <Badge tone="warning">replaces</Badge>}
      {settable && !replaces && field.facts?.immutable && (
        <Badge tone="warning" title="From the docs">
          immutable
        </Badge>
      )}
      {field.facts?.beta && (
        <Badge tone="info" title="From the docs">
          beta
        </Badge>
      )}
    </>
  );
}

function colourOf(type: TypeRef, types: TypeTable): string {
  const leaves = leavesOf(type);
  if (leaves.some((leaf) => leaf.kind === "unresolved")) return "text-danger";
  if (leaves.some((leaf) => leaf.kind === "external" || leaf.kind === "resource"))
    return "text-warning";
  const named = leaves.flatMap((leaf) => (leaf.kind === "named" ? [types.get(leaf.id)] : []));
  if (named.some((leaf) => leaf?.kind === "object")) return "text-special";
  return named.length > 0 ? "text-success" : "text-info";
}

interface FieldTypeProps {
  type: TypeRef;
  context: TypeTextContext;
  className?: string;
  /** In a row, a long class name loses its start, which only repeats the path above it. */
  elide?: boolean;
}

/** A type in the reader's language, coloured by what it holds. */
export function FieldType({ type, context, className, elide }: FieldTypeProps): ReactNode {
  const text = typeText(type, context);
  const classes = clsx("font-mono text-xs", colourOf(type, context.types), className);
  const [, before, name, after] = (elide && /^(.*?)(\w{16,})(.*)$/.exec(text)) || [];
  if (name === undefined) {
    return (
      <span title={text} className={classes}>
        {text}
      </span>
    );
  }
  return (
    <span title={text} className={clsx(classes, "flex whitespace-pre")}>
      {before}
      <span dir="rtl" className="truncate">
        <bdi>{name}</bdi>
      </span>
      {after}
    </span>
  );
}

/** A guide line for each level above a tree's row; `depth` is 1 at the top. */
export function Indent({ depth }: { depth: number }): ReactNode {
  return Array.from({ length: depth - 1 }, (_, level) => (
    <span key={level} className="ml-1 w-1.5 shrink-0 self-stretch border-l sm:ml-2 sm:w-2" />
  ));
}
