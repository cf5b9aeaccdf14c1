import clsx from "clsx";
import type { ReactNode } from "react";
import { typeText, type TypeTextContext } from "../../languages/typeText";
import { BASE_LANGUAGE, type Language } from "../../model/language";
import type { ReplacementMark } from "../../model/rules/replacementWords";
import { leavesOf } from "../../model/typeGraph";
import {
  isRequiredIn,
  type Field,
  type Side,
  type TypeRef,
  type TypeTable,
} from "../../model/types";
import { Badge } from "../ui/Badge";
import { shortTypeText } from "./shortTypeText";

interface FieldBadgesProps {
  field: Pick<Field, "required" | "requiredIn" | "deprecated" | "secret" | "facts">;
  side: Side;
  outputOnly: boolean;
  language?: Language;
  replaces: ReplacementMark | undefined;
}

export function FieldBadges(props: FieldBadgesProps): ReactNode {
  const { field, side, outputOnly, language = BASE_LANGUAGE, replaces } = props;
  const settable = side === "input" && !outputOnly;
  return (
    <>
      {settable && isRequiredIn(language, field) && <Badge tone="strong">required</Badge>}
      {outputOnly && <Badge>output-only</Badge>}
      {field.deprecated !== undefined && (
        <Badge tone="warning" title={field.deprecated}>
          deprecated
        </Badge>
      )}
      {field.secret && <Badge tone="special">secret</Badge>}
      {replaces && (
        <Badge tone={replaces.isKnown ? "warning" : "neutral"} title={replaces.sentence}>
          {replaces.label}
        </Badge>
      )}
      {settable && !replaces?.isKnown && field.facts?.immutable && (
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

const isNamed = (type: TypeRef): boolean =>
  leavesOf(type).some(({ kind }) => ["named", "resource", "external", "unresolved"].includes(kind));

interface FieldTypeProps {
  type: TypeRef;
  context: TypeTextContext;
  className?: string;
  /** In a row, a long class name is shortened. */
  elide?: boolean;
  /** The name of the type or member that has the field, which that class name repeats. */
  holder?: string;
}

/** A type in the reader's language, coloured by what it holds. */
export function FieldType({
  type,
  context,
  className,
  elide,
  holder = "",
}: FieldTypeProps): ReactNode {
  const text = typeText(type, context);
  const colour = colourOf(type, context.types);
  if (!isNamed(type))
    return (
      <span title={text} className={clsx("shrink-0 font-mono text-xs", colour)}>
        {text}
      </span>
    );
  return (
    <span title={text} className={clsx("font-mono text-xs", colour, className)}>
      {!elide ? (
        text
      ) : (
        <>
          <span className="max-sm:hidden">{shortTypeText(text, holder)}</span>
          <span className="sm:hidden">{text.replace(/[\w.]{14,}/g, "{…}")}</span>
        </>
      )}
    </span>
  );
}

/** A guide line for each level above a tree's row; `depth` is 1 at the top. */
export function Indent({ depth }: { depth: number }): ReactNode {
  return Array.from({ length: depth - 1 }, (_, level) => (
    <span key={level} className="ml-1 w-1.5 shrink-0 self-stretch border-l sm:ml-2 sm:w-2" />
  ));
}

export function ProjectBadge(): ReactNode {
  return (
    <Badge tone="accent" title="Your project sets this field">
      you set
    </Badge>
  );
}
