import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import { typeText, type TypeTextContext } from "../../../languages/typeText";
import { BASE_LANGUAGE, type Language } from "../../../model/language";
import { TRIGGER_WORDS, type ReplacementMark } from "../../../model/rules/replacementWords";
import { leavesOf, objectsIn } from "../../../model/typeGraph";
import {
  isRequiredIn,
  type Field,
  type Side,
  type TypeRef,
  type TypeTable,
} from "../../../model/types";
import { Badge } from "../../ui/Badge";
import { briefTypeText, shortTypeText } from "./shortTypeText";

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
          {replaces.label === TRIGGER_WORDS.always.label ? (
            replaces.label
          ) : (
            // On a phone the whole label would leave a tree's row no room for its name.
            <>
              <span className="max-sm:in-[[role=tree]]:sr-only">{replaces.label}</span>
              <span
                aria-hidden
                data-text={replaces.isKnown ? "may replace" : "replaces?"}
                className="max-sm:in-[[role=tree]]:before:content-[attr(data-text)]"
              />
            </>
          )}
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

/** A longer brief form may be cut. */
const MAX_BRIEF = 14;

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
  if (!elide)
    return (
      <span title={text} className={clsx("font-mono text-xs", colour, className)}>
        {text}
      </span>
    );
  const short = shortTypeText(text, holder);
  const brief = objectsIn(type, context.types).length > 0 ? briefTypeText(text) : short;
  // Where the short form does not fit whole, it wraps out of sight and the brief one takes its room.
  // A phone starts with the brief form, which goes the same way.
  return (
    <span
      title={text}
      style={{ "--brief": `${Math.min(brief.length, MAX_BRIEF)}ch` } as CSSProperties}
      className={clsx(
        "inline-flex h-4 flex-wrap items-baseline overflow-hidden font-mono text-xs before:h-4 before:self-start sm:min-w-(--brief)",
        colour,
        className,
      )}
    >
      <span
        aria-hidden
        data-text={brief}
        className="grow truncate before:content-[attr(data-text)] sm:w-0"
      />
      <span className="whitespace-nowrap max-sm:sr-only">{short}</span>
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
