import type { ReactNode } from "react";
import { spellProse } from "../../../languages/spellProse";
import { Deferred } from "../../shared/loading/Deferred";
import { useLanguage } from "../../shared/language";
import { Markdown } from "../../shared/markdown/Markdown";
import type { MemberSubject } from "../../shared/subject";
import { Section } from "../../ui/layout";
import { Deprecation } from "./details/Facts";
import { ImportSection } from "./ImportSection";

export function MemberDocs({ subject }: { subject: MemberSubject }): ReactNode {
  const { member } = subject;
  const language = useLanguage();
  return (
    <>
      <Deprecation message={member.deprecated} />
      {member.description ? (
        <Markdown text={spellProse(member.description, language, subject)} />
      ) : (
        <p className="text-muted">The provider does not describe this {member.kind}.</p>
      )}
      <Deferred>
        <ImportSection subject={subject} />
        {member.aliases && (
          <Section title="Former tokens">
            <ul className="font-mono text-xs leading-5 wrap-anywhere">
              {member.aliases.map((alias) => (
                <li key={alias}>{alias}</li>
              ))}
            </ul>
          </Section>
        )}
      </Deferred>
    </>
  );
}
