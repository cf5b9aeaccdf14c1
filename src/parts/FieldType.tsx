import clsx from "clsx";
import type { ReactNode } from "react";
import { leavesOf } from "../model/typeGraph";
import type { TypeRef, TypeTable } from "../model/types";
import { typeText, type TypeTextContext } from "../model/typeText";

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
