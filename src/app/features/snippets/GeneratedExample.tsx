import { useMemo, type ReactNode } from "react";
import { languageOf } from "../../../languages/forms";
import { NAMING } from "../../../languages/naming";
import { CodeBlock } from "../../shared/CodeBlock";
import { useSnippetForm } from "../../shared/snippetForm";
import type { MemberSubject } from "../../shared/subject";
import { Section } from "../../ui/layout";
import { useSnippet, type SnippetChoice } from "./useSnippet";

/** Stands in where no example can be had in the reader's language. */
export function GeneratedExample(subject: MemberSubject): ReactNode {
  const [form] = useSnippetForm(subject.manifest.info.sdk);
  const choice = useMemo((): SnippetChoice => ({ form, fields: [], typical: true }), [form]);
  const [{ code }] = useSnippet(subject, choice);
  const language = languageOf(form);
  const { title } = NAMING[language];
  return (
    <Section title={`Generated ${title}`}>
      <p className="mb-2 text-sm text-muted">
        None of the examples is in {title}, or could be translated. This program has the fields that
        a working one needs.
      </p>
      <CodeBlock code={code} grammar={language} />
    </Section>
  );
}
