import type { ReactNode } from "react";
import { evidenceLabel, factSheet, type FactLine } from "../../../../languages/factSheet";
import { objectTypeName } from "../../../../languages/names";
import type { TypeTextContext } from "../../../../languages/typeText";
import type { FieldNode } from "../../../../model/fieldTree";
import type { Member } from "../../../../model/member";
import { effectiveType, knowsIntegers } from "../../../../model/rules/nodeFacts";
import { enumsIn, objectsIn } from "../../../../model/typeGraph";
import type { TypeRef } from "../../../../model/types";
import { ChangeMessage } from "../../../shared/changes";
import type { PageSubject } from "../../../shared/subject";
import { Breakable } from "../../../ui/layout";
import { Fact, Facts, Source } from "./Facts";
import { PathLinks } from "./PathLinks";
import { TypeLinks } from "./TypeLinks";

function discriminatorOf(type: TypeRef): string | undefined {
  if (type.kind === "array" || type.kind === "map") return discriminatorOf(type.items);
  return type.kind === "union" ? type.discriminator?.property : undefined;
}

function Values({ values }: Required<Pick<FactLine, "values">>): ReactNode {
  return (
    <span
      tabIndex={values.length > 12 ? 0 : undefined}
      className="flex max-h-48 flex-wrap gap-1 overflow-y-auto py-0.5"
    >
      {values.map((value, at) => (
        <code key={at} className="rounded bg-hover px-1">
          <Breakable>{value === "" ? '""' : String(value)}</Breakable>
        </code>
      ))}
    </span>
  );
}

export interface FieldFactsProps {
  subject: PageSubject;
  /** The member or method that has the field. A type's page and the configuration have none. */
  owner: Member | undefined;
  node: FieldNode;
  context: TypeTextContext;
  /** The class that holds a member's own fields. */
  rootHolder: string | undefined;
}

export function FieldFacts({
  subject,
  owner,
  node,
  context,
  rootHolder,
}: FieldFactsProps): ReactNode {
  const { field, holders, parent } = node;
  const { types, language } = context;
  const { info } = subject.manifest;
  const holder = holders.map((type) => objectTypeName(type, context)).join(", ") || rootHolder;
  const options = parent ? objectsIn(parent.field.type, types).length : 1;
  const discriminator = discriminatorOf(field.type);
  // An enum has a table of its own, with each value's name and docs.
  const isEnum = enumsIn(field.type, types).length > 0;
  const lines = factSheet(node, { info, types, language, member: owner }).filter(
    ({ name, from, text }) => !(isEnum && name === "Values" && from === "schema" && !text),
  );
  return (
    <Facts>
      <Fact name="Type">
        <TypeLinks
          type={effectiveType(node)}
          context={{ ...context, knowsIntegers: knowsIntegers(node, info.knows) }}
          release={subject.release}
        />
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
      {lines.map(({ name, values, paths, text, from }) => (
        <Fact key={`${node.path} ${name}`} name={name}>
          {values && <Values values={values} />}
          {paths && <PathLinks name={name} paths={paths} current={node.path} />}
          {text && <ChangeMessage text={text} />}{" "}
          {from && <Source>{evidenceLabel(from, info)}</Source>}
        </Fact>
      ))}
    </Facts>
  );
}
