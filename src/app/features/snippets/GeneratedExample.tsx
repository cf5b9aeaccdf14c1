import { useMemo, type ReactNode } from "react";
import { CodeBlock } from "../../shared/CodeBlock";
import { useSnippetForm } from "../../shared/snippetForm";
import type { MemberSubject } from "../../shared/subject";
import { Section } from "../../ui/layout";
import { useSnippet, type SnippetChoice } from "./useSnippet";

/** Stands in for Python examples where there are none. */
export function GeneratedExample(subject: MemberSubject): ReactNode {
  const [form] = useSnippetForm(subject.manifest.info.sdk);
  const choice = useMemo((): SnippetChoice => ({ form, fields: [], typical: true }), [form]);
  return (
    <Section title="Generated Python">
      <p className="mb-2 text-sm text-muted">
        None of the examples is in Python, or could be translated. This program has the fields that
        most of them set.
      </p>
      <CodeBlock code={useSnippet(subject, choice)} grammar="python" />
    </Section>
  );
}
