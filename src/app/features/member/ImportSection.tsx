import { useSuspenseQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { importGuide } from "../../../snippets/importGuide";
import { guideQuery } from "../../data/memberQueries";
import { membersOf } from "../../data/release";
import { useLanguage } from "../../shared/language";
import { Markdown } from "../../shared/markdown/Markdown";
import type { MemberSubject } from "../../shared/subject";
import { Section } from "../../ui/layout";

/** Suspends while the member's guide loads. */
export function ImportSection({ subject }: { subject: MemberSubject }): ReactNode {
  const { manifest, member, types } = subject;
  const { importDocs } = useSuspenseQuery(guideQuery(membersOf(manifest).get(member.id))).data;
  const language = useLanguage();
  const guide = importGuide(
    { member: { ...member, importDocs }, types, info: manifest.info },
    language,
  );
  return (
    guide !== undefined && (
      <Section title="Import">
        <Markdown text={guide} />
      </Section>
    )
  );
}
