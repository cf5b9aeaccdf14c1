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
}

/** A type in the reader's language, coloured by what it holds. */
export function FieldType({ type, context, className }: FieldTypeProps): ReactNode {
  const text = typeText(type, context);
  return (
    <span
      title={text}
      className={clsx("font-mono text-xs", colourOf(type, context.types), className)}
    >
      {text}
    </span>
  );
}
