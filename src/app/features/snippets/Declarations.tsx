import { useSuspenseQuery } from "@tanstack/react-query";
import { useMemo, useState, type ReactNode } from "react";
import { DECLARERS, declaringLanguage } from "../../../languages/declarers";
import { NAMING } from "../../../languages/naming";
import type { FieldNode } from "../../../model/fieldTree";
import type { PackageInfo } from "../../../model/package";
import { objectsIn } from "../../../model/typeGraph";
import { SIDES, type Side } from "../../../model/types";
import { filterWith } from "../../../search/query/filterWith";
import { declarationsOf, declareType } from "../../../snippets/declarations";
import { typeQuery } from "../../data/memberQueries";
import { membersOf } from "../../data/release";
import { CodeBlock } from "../../shared/CodeBlock";
import { useLanguage } from "../../shared/language";
import { AppLink } from "../../shared/navigation/AppLink";
import { memberPlace } from "../../shared/navigation/places";
import { useUrlState } from "../../shared/navigation/useUrlState";
import type { MemberSubject, TypeSubject } from "../../shared/subject";
import { Segmented } from "../../ui/choices";
import { FilterInput } from "../../ui/FilterInput";
import { Section } from "../../ui/layout";

/** Wraps its lines, as the scroll bar of a long declaration would be out of sight. */
function DeclarationBlock({ code }: { code: string }): ReactNode {
  return (
    <CodeBlock
      code={code}
      grammar={declaringLanguage(useLanguage())}
      className="whitespace-pre-wrap wrap-anywhere [text-indent:12ch_hanging_each-line]"
    />
  );
}

/** A member can reach hundreds of types. */
const BATCH = 30;

const SIDE_OPTIONS = [
  { value: "input", label: "Inputs" },
  { value: "output", label: "Outputs" },
] as const;

function DeclarationNotes({ info }: { info: PackageInfo }): ReactNode {
  const language = useLanguage();
  const declaring = declaringLanguage(language);
  const borrowed = `${NAMING[language].title} declares no types. These are ${NAMING[declaring].title}'s, whose fields have the same names.`;
  const notes = [
    ...(declaring === language ? [] : [borrowed]),
    ...DECLARERS[declaring].notes(info),
  ];
  return notes.length > 0 && <p className="text-sm text-muted">{notes.join(" ")}</p>;
}

export function MemberDeclarations({ member, types, manifest, release }: MemberSubject): ReactNode {
  const { info } = manifest;
  const language = useLanguage();
  const [params, update] = useUrlState();
  const side = params.side === "output" ? "output" : "input";
  const [filter, setFilter] = useState("");
  const [limit, setLimit] = useState(BATCH);

  const all = useMemo(
    () => declarationsOf(member, { info, types, language, side }),
    [member, info, types, language, side],
  );
  const matching = useMemo(
    () => filterWith(filter, ({ isIn }) => all.filter(({ text }) => isIn(text))),
    [all, filter],
  );

  return (
    <div className="flex flex-col gap-4">
      <div className="flex flex-wrap items-center gap-2">
        <Segmented
          label="Side of the declarations"
          options={SIDE_OPTIONS}
          value={side}
          onChange={(value) =>
            update({ side: value === "output" ? value : undefined, field: undefined })
          }
        />
        <FilterInput label="Filter declarations" value={filter} onChange={setFilter} />
      </div>
      <DeclarationNotes info={info} />
      {matching.slice(0, limit).map(({ id, text }) => (
        <section key={id}>
          <h2 className="mb-1.5 font-mono text-sm font-medium wrap-anywhere">
            {id === "" ? (
              member.id
            ) : (
              <AppLink to={memberPlace(release, { kind: "type", id })} className="link">
                {id}
              </AppLink>
            )}
          </h2>
          <DeclarationBlock code={text} />
        </section>
      ))}
      {matching.length === 0 && <p className="text-muted">No declaration mentions “{filter}”.</p>}
      {matching.length > limit && (
        <button type="button" className="control self-start" onClick={() => setLimit(limit * 2)}>
          Show more ({matching.length - limit} left)
        </button>
      )}
    </div>
  );
}

const TITLES: Record<Side, string> = { input: "As an input", output: "As an output" };

export function TypeDeclarations({ type, types, manifest }: TypeSubject): ReactNode {
  const { info } = manifest;
  const language = useLanguage();
  const listed = useSuspenseQuery(typeQuery(manifest, type.id)).data;
  const users = (listed?.usedBy ?? []).map((id) => membersOf(manifest).get(id));
  const inFunction = users.length > 0 && users.every((user) => user?.kind === "function");
  const sides = SIDES.filter((side) => type.kind === "object" && type[side]);

  return (
    <div className="flex flex-col gap-4">
      <DeclarationNotes info={info} />
      {sides.map((side) => (
        <Section key={side} title={TITLES[side]}>
          <DeclarationBlock code={declareType(type, { info, types, language, side }, inFunction)} />
        </Section>
      ))}
    </div>
  );
}

/** What the SDK declares for the selected field's object type. A union's options have pages. */
export function FieldDeclaration(props: MemberSubject & { node: FieldNode }): ReactNode {
  const { member, types, manifest, node } = props;
  const language = useLanguage();
  const [type, another] = objectsIn(node.field.type, types);
  if (!type || another) return null;
  const context = { info: manifest.info, types, language, side: node.side };
  return (
    <Section title="Declaration">
      <CodeBlock
        code={declareType(type, context, member.kind === "function")}
        grammar={declaringLanguage(language)}
        className="max-h-80"
      />
    </Section>
  );
}
