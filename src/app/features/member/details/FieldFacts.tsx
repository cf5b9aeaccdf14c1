import type { ReactNode } from "react";
import type { FieldNode, OutputOnlyEvidence } from "../../../../model/fieldTree";
import { isRequiredIn, type Language } from "../../../../model/languages";
import { objectTypeName } from "../../../../model/names";
import { objectsIn } from "../../../../model/typeGraph";
import type { TypeRef } from "../../../../model/types";
import type { TypeTextContext } from "../../../../model/typeText";
import type { Release } from "../../../data/release";
import { Breakable } from "../../../ui/layout";
import { Fact, Facts } from "./Facts";
import { TypeLinks } from "./TypeLinks";

function Evidence({ evidence }: { evidence: OutputOnlyEvidence }): ReactNode {
  switch (evidence.from) {
    case "schema":
      return "The schema has no input at this path.";
    case "docs":
      return (
        <>
          The SDK accepts it, but its docs begin with <code>{evidence.marker}</code>.
        </>
      );
    case "ancestor":
      return (
        <>
          It lies beneath <code>{evidence.path}</code>, which is output-only.
        </>
      );
  }
}

function discriminatorOf(type: TypeRef): string | undefined {
  if (type.kind === "array" || type.kind === "map") return discriminatorOf(type.items);
  return type.kind === "union" ? type.discriminator?.property : undefined;
}

function presence({ field, side, parent }: FieldNode, language: Language): string {
  const isRequired = isRequiredIn(language, field);
  if (side === "output")
    return isRequired ? `Always present${parent ? " in its parent" : ""}` : "May be absent";
  return isRequired ? `Required${parent ? " when its parent is set" : ""}` : "Optional";
}

interface FieldFactsProps {
  node: FieldNode;
  context: TypeTextContext;
  release: Release;
  /** The class that holds a member's own fields. */
  rootHolder: string | undefined;
  secrecy: boolean | null;
  marksOutputOnly: boolean;
}

export function FieldFacts({
  node,
  context,
  release,
  rootHolder,
  secrecy,
  marksOutputOnly,
}: FieldFactsProps): ReactNode {
  const { field, holders, parent, outputOnly } = node;
  const { facts = {} } = field;
  const holder = holders.map((type) => objectTypeName(type, context)).join(", ") || rootHolder;
  const options = parent ? objectsIn(parent.field.type, context.types).length : 1;
  const discriminator = discriminatorOf(field.type);
  return (
    <Facts>
      <Fact name="Type">
        <TypeLinks type={field.type} context={context} release={release} />
      </Fact>
      {discriminator && (
        <Fact name="Chosen by">
          <code>{discriminator}</code>
        </Fact>
      )}
      {holder && (
        <Fact name={holders.length > 0 && holders.length < options ? "Only in" : "Declared in"}>
          <code>
            <Breakable>{holder}</Breakable>
          </code>
        </Fact>
      )}
      {(node.side === "output" || !outputOnly) && (
        <Fact name="Presence">{presence(node, context.language)}</Fact>
      )}
      {outputOnly && marksOutputOnly && (
        <Fact name="Output-only">
          <Evidence evidence={outputOnly} />
        </Fact>
      )}
      {field.constant !== undefined && (
        <Fact name="Always">
          <code>{JSON.stringify(field.constant)}</code>
        </Fact>
      )}
      {field.environment && (
        <Fact name="Environment">
          <code>{field.environment.join(", ")}</code>
        </Fact>
      )}
      {(field.default ?? facts.default) !== undefined && (
        <Fact name="Default" fromDocs={field.default === undefined}>
          <code>{field.default === undefined ? facts.default : JSON.stringify(field.default)}</code>
        </Fact>
      )}
      {facts.possibleValues && (
        <Fact name="Values" fromDocs>
          {facts.possibleValues.map((value, at) => (
            <code
              key={at}
              className="mr-1 mb-0.5 inline-block rounded bg-success-soft px-1 text-success"
            >
              {value}
            </code>
          ))}
        </Fact>
      )}
      {(secrecy ?? field.type.kind === "string") && (
        <Fact name="Secret">
          {secrecy ? (
            "Yes: it is encrypted in the state."
          ) : (
            <span className="text-muted">Unknown from this source</span>
          )}
        </Fact>
      )}
      {field.replaces && (
        <Fact name="On change">
          {field.replaces === "sdk"
            ? "The SDK asks for the resource to be replaced."
            : "The provider replaces the resource."}
        </Fact>
      )}
      {facts.immutable && (
        <Fact name="Immutable" fromDocs>
          It cannot change in place.
        </Fact>
      )}
      {facts.inputOnly && (
        <Fact name="Input only" fromDocs>
          It is not read back.
        </Fact>
      )}
      {field.plain && <Fact name="Plain">It takes a plain value, not an Output.</Fact>}
    </Facts>
  );
}
