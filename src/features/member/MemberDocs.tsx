import type { ReactNode } from "react";
import { proseIn } from "../../model/prose";
import { Markdown } from "../../parts/Markdown";
import { Slot } from "../../parts/Slot";
import type { MemberSubject } from "../../parts/subject";
import { useLanguage } from "../../parts/useLanguage";
import { Section } from "../../ui/Section";
import { Deprecation } from "./Deprecation";
import { useGuide } from "./useGuide";

function ImportDocs({ subject }: { subject: MemberSubject }): ReactNode {
  const { importDocs } = useGuide(subject);
  const language = useLanguage();
  return (
    importDocs && (
      <Section title="Import">
        <Markdown text={proseIn(importDocs, language)} />
      </Section>
    )
  );
}

export function MemberDocs({ subject }: { subject: MemberSubject }): ReactNode {
  const { member } = subject;
  const language = useLanguage();
  return (
    <>
      <Deprecation message={member.deprecated} />
      {member.description ? (
        <Markdown text={proseIn(member.description, language)} />
      ) : (
        <p className="text-muted">The provider does not describe this {member.kind}.</p>
      )}
      <Slot>
        <ImportDocs subject={subject} />
        {member.aliases && (
          <Section title="Former tokens">
            <ul className="font-mono text-xs leading-5 wrap-anywhere">
              {member.aliases.map((alias) => (
                <li key={alias}>{alias}</li>
              ))}
            </ul>
          </Section>
        )}
      </Slot>
    </>
  );
}
