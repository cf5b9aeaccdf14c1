import { useMemo, type ReactNode } from "react";
import { CodeBlock } from "../../shared/CodeBlock";
import { useSnippetForm } from "../../shared/snippetForm";
import type { MemberSubject } from "../../shared/subject";
import { Section } from "../../ui/layout";
import { useSnippet, type SnippetChoice } from "./useSnippet";

/** Stands in for Python examples where the source has none. */
export function GeneratedExample(subject: MemberSubject): ReactNode {
  const [form] = useSnippetForm(subject.manifest.info.sdk);
  const choice = useMemo((): SnippetChoice => ({ form, fields: "required" }), [form]);
  return (
    <Section title="Generated Python">
      <p className="mb-2 text-sm text-muted">
        {!subject.manifest.info.knows.python
          ? "This version was read from npm, which has only TypeScript examples."
          : "None of the examples is in Python."}{" "}
        This program has the required fields. The Code panel adds any that you tick.
      </p>
      <CodeBlock code={useSnippet(subject, choice)} grammar="python" />
    </Section>
  );
}
