import type { ReactNode } from "react";
import { evidenceLabel, factSheet, type FactLine } from "../../../../languages/factSheet";
import { objectTypeName } from "../../../../languages/names";
import type { TypeTextContext } from "../../../../languages/typeText";
import type { FieldNode } from "../../../../model/fieldTree";
import type { Member } from "../../../../model/member";
import { groupBy } from "../../../../model/plainData";
import { enumsIn, objectsIn } from "../../../../model/typeGraph";
import type { TypeRef } from "../../../../model/types";
import { ChangeMessage } from "../../../shared/changes";
import type { PageSubject } from "../../../shared/subject";
import { Breakable } from "../../../ui/layout";
import { Fact, Facts, Source } from "./Facts";
import { PathLinks } from "./PathLinks";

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

const factsOf = ({ subject, owner, node, context }: FieldFactsProps): FactLine[] =>
  factSheet(node, { ...context, info: subject.manifest.info, member: owner });

/** These facts seldom change a decision, so they come last. */
const MINOR_FACTS = new Set(["Presence", "Terraform"]);

function Line({ line, node }: { line: FactLine; node: FieldNode }): ReactNode {
  const { name, values, paths, text } = line;
  return (
    <Fact name={name}>
      {values && <Values values={values} />}
      {paths && <PathLinks name={name} paths={paths} current={node.path} />}
      {text && <ChangeMessage text={text} />}
    </Fact>
  );
}

/** The facts that change a decision. Those with the same evidence stand together, above its name. */
export function MainFacts(props: FieldFactsProps): ReactNode {
  const { node, context, subject } = props;
  // An enum has a table of its own, with each value's name and docs.
  const isEnum = enumsIn(node.field.type, context.types).length > 0;
  const lines = factsOf(props)
    .filter(({ name }) => !MINOR_FACTS.has(name))
    .filter(({ name, from, text }) => !(isEnum && name === "Values" && from === "schema" && !text))
    .sort((a, b) => Number(!a.values) - Number(!b.values));
  return [...groupBy(lines, ({ from }) => from)].map(([from, own]) => (
    <div key={`${node.path} ${from}`} className="border-t pt-2">
      <Facts>
        {own.map((line) => (
          <Line key={line.name} line={line} node={node} />
        ))}
      </Facts>
      {from && <Source>{evidenceLabel(from, subject.manifest.info)}</Source>}
    </div>
  ));
}

export function MinorFacts(props: FieldFactsProps): ReactNode {
  const { node, context, rootHolder } = props;
  const { field, holders, parent } = node;
  const holder = holders.map((type) => objectTypeName(type, context)).join(", ") || rootHolder;
  const options = parent ? objectsIn(parent.field.type, context.types).length : 1;
  const discriminator = discriminatorOf(field.type);
  return (
    <div className="border-t pt-2">
      <Facts>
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
        {factsOf(props)
          .filter(({ name }) => MINOR_FACTS.has(name))
          .map((line) => (
            <Line key={line.name} line={line} node={node} />
          ))}
      </Facts>
    </div>
  );
}
