import { useSuspenseQuery } from "@tanstack/react-query";
import type { ComponentType, ReactNode } from "react";
import type { GuideFile } from "../../../format/manifest";
import { BASE_LANGUAGE, LANGUAGES, proseIn, type Language } from "../../../model/languages";
import type { Example } from "../../../model/prose";
import { spellProse } from "../../../model/spellProse";
import { guideQuery } from "../../data/memberQueries";
import { membersOf } from "../../data/release";
import { Deferred } from "../../shared/Deferred";
import { useLanguage } from "../../shared/language";
import { Markdown } from "../../shared/Markdown";
import type { MemberSubject } from "../../shared/subject";
import { Badge } from "../../ui/Badge";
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

function useGuide({ manifest, member }: MemberSubject): GuideFile {
  return useSuspenseQuery(guideQuery(membersOf(manifest).get(member.id))).data;
}

function ExampleSection({
  example,
  language,
}: {
  example: Example;
  language: Language;
}): ReactNode {
  const { title = "Example", body, languages } = example;
  const shown = languages.includes(language) ? language : (languages[0] ?? language);
  return (
    <section>
      <div className="mb-2 flex items-center gap-2">
        <h2 className="font-semibold wrap-anywhere">{title}</h2>
        {shown !== language && <Badge tone="warning">{LANGUAGES[shown].title} only</Badge>}
      </div>
      <Markdown text={proseIn(body, shown)} />
    </section>
  );
}

interface ExamplesProps {
  subject: MemberSubject;
  /** Stands in where the reader wants Python and no example has it. */
  Generated: ComponentType<MemberSubject>;
}

export function Examples({ subject, Generated }: ExamplesProps): ReactNode {
  const { examples = [] } = useGuide(subject);
  const language = useLanguage();
  const isTranslated =
    language === BASE_LANGUAGE || examples.some(({ languages }) => languages.includes(language));
  return (
    <>
      {!isTranslated && <Generated {...subject} />}
      {examples.map((example, at) => (
        <ExampleSection key={at} example={example} language={language} />
      ))}
    </>
  );
}
