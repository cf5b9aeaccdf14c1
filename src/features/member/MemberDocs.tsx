import type { ReactNode } from "react";
import type { Member } from "../../model/member";
import { proseIn, type Language } from "../../model/prose";
import { Markdown } from "../../parts/Markdown";
import { Section } from "../../ui/Section";
import { Deprecation } from "./Deprecation";

interface MemberDocsProps {
  member: Member;
  language: Language;
}

export function MemberDocs({ member, language }: MemberDocsProps): ReactNode {
  return (
    <>
      <Deprecation message={member.deprecated} />
      {member.description ? (
        <Markdown text={proseIn(member.description, language)} />
      ) : (
        <p className="text-muted">The provider does not describe this {member.kind}.</p>
      )}
      {member.importDocs && (
        <Section title="Import">
          <Markdown text={proseIn(member.importDocs, language)} />
        </Section>
      )}
      {member.aliases && (
        <Section title="Former tokens">
          <ul className="font-mono text-xs leading-5 wrap-anywhere">
            {member.aliases.map((alias) => (
              <li key={alias}>{alias}</li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
