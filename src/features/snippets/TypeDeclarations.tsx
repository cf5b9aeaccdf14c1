import { useSuspenseQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { membersOf } from "../../data/release";
import { typeQuery } from "../../data/typeQuery";
import { SIDES, type Side } from "../../model/types";
import type { TypeSubject } from "../../parts/subject";
import { useLanguage } from "../../parts/useLanguage";
import { declareType } from "../../snippets/declarations";
import { Section } from "../../ui/Section";
import { DeclarationBlock } from "./DeclarationBlock";
import { DeclarationNotes } from "./DeclarationNotes";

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
