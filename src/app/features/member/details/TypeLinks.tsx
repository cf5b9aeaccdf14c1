import type { ReactNode } from "react";
import { typeText, type TypeTextContext } from "../../../../languages/typeText";
import { leavesOf } from "../../../../model/typeGraph";
import type { TypeRef } from "../../../../model/types";
import type { Release } from "../../../data/release";
import { FieldType } from "../../../shared/fields/rowParts";
import { AppLink } from "../../../shared/navigation/AppLink";
import { memberPlace } from "../../../shared/navigation/places";
import { Breakable } from "../../../ui/layout";

interface TypeLinksProps {
  type: TypeRef;
  context: TypeTextContext;
  release: Release;
}

function noteOn(leaf: TypeRef): string | undefined {
  if (leaf.kind === "external")
    return `A ${leaf.target} of the ${leaf.package} package, which documents its fields.`;
  return leaf.kind === "unresolved"
    ? "Unresolved: the source does not say what this type is."
    : undefined;
}

/** A type's text, in which each of this package's types and resources is a link. */
export function TypeLinks({ type, context, release }: TypeLinksProps): ReactNode {
  const leaves = leavesOf(type);
  const targets = new Map(
    leaves.flatMap((leaf) => {
      if (leaf.kind !== "named" && leaf.kind !== "resource") return [];
      const kind = leaf.kind === "named" ? "type" : "resource";
      return [[typeText(leaf, context), memberPlace(release, { kind, id: leaf.id })] as const];
    }),
  );
  const notes = new Set(leaves.map(noteOn).filter(Boolean));
  return (
    <>
      {targets.size === 0 ? (
        <FieldType type={type} context={context} />
      ) : (
        <code>
          {typeText(type, context)
            .split(/([\s[\]<>(),|]+)/)
            .map((word, at) => {
              const to = targets.get(word);
              return to ? (
                <AppLink key={at} to={to} className="link">
                  <Breakable>{word}</Breakable>
                </AppLink>
              ) : (
                word
              );
            })}
        </code>
      )}
      {[...notes].map((note) => (
        <span key={note} className="block text-muted">
          {note}
        </span>
      ))}
    </>
  );
}
