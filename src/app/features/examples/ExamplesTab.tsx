import { useSuspenseQuery } from "@tanstack/react-query";
import type { ComponentType, ReactNode } from "react";
import { FORMS, type SnippetForm } from "../../../languages/forms";
import { NAMING } from "../../../languages/naming";
import { spellProse } from "../../../languages/spellProse";
import { BASE_LANGUAGE, type Language } from "../../../model/language";
import type { Example } from "../../../model/prose";
import { quoteList } from "../../../model/words/quote";
import {
  exampleAsWritten,
  needsTranslation,
  type ShownExample,
} from "../../../snippets/examples/exampleAsWritten";
import { locateLine, type Mark } from "../../../snippets/examples/locateLine";
import { guideQuery } from "../../data/memberQueries";
import { membersOf } from "../../data/release";
import { CodeBlock } from "../../shared/CodeBlock";
import { Markdown } from "../../shared/Markdown";
import { useUrlState } from "../../shared/navigation/useUrlState";
import { useSnippetForm } from "../../shared/snippetForm";
import type { MemberSubject } from "../../shared/subject";
import { Badge } from "../../ui/Badge";
import { Segmented } from "../../ui/choices";

const PYTHON_FORMS = [
  { value: "python", label: "Dicts" },
  { value: "python-classes", label: "Args classes" },
] as const;

function useShownExamples(
  { manifest, member }: MemberSubject,
  examples: readonly Example[],
  form: SnippetForm,
): ShownExample[] {
  const { name, version } = manifest.info;
  const { language, usesClasses = false } = FORMS[form];
  return useSuspenseQuery({
    queryKey: ["examples", name, version, member.id, form],
    async queryFn() {
      if (!examples.some((example) => needsTranslation(example, language)))
        return examples.map((example) => exampleAsWritten(example, language));
      // The parser is larger than the rest of the page.
      const { translatedExamples } = await import("../../data/translatedExamples");
      return translatedExamples(examples, { language, classes: usesClasses }, manifest);
    },
  }).data;
}

interface ExampleSectionProps {
  example: ShownExample;
  subject: MemberSubject;
  language: Language;
  mark: Mark | undefined;
}

function ExampleSection({ example, subject, language, mark }: ExampleSectionProps): ReactNode {
  const { title = "Example", passages, translated, whyNot, undeclared } = example;
  return (
    <section className="space-y-2.5">
      <div className="flex items-center gap-2">
        <h2 className="font-semibold wrap-anywhere">{title}</h2>
        {translated && <Badge>Translated</Badge>}
        {example.language !== language && (
          <Badge tone="warning">{NAMING[example.language].title} only</Badge>
        )}
      </div>
      {whyNot && (
        <Markdown text={`Not translated, because ${whyNot}.`} className="text-sm text-muted" />
      )}
      {passages.map((passage, at) =>
        passage.code === undefined ? (
          <Markdown
            key={at}
            text={spellProse({ text: passage.markdown }, example.language, subject)}
          />
        ) : (
          <CodeBlock
            key={at}
            code={passage.code}
            grammar={example.language}
            markedLine={passage === mark?.passage ? mark.line : undefined}
          />
        ),
      )}
      {undeclared.length > 0 && (
        <Markdown
          text={`It leaves ${quoteList(undeclared)} for you to declare.`}
          className="text-sm text-muted"
        />
      )}
    </section>
  );
}

interface ExamplesTabProps {
  subject: MemberSubject;
  /** Stands in where no example can be had in the reader's language. */
  Generated: ComponentType<MemberSubject>;
}

export function ExamplesTab({ subject, Generated }: ExamplesTabProps): ReactNode {
  const { manifest, member } = subject;
  const { sdk } = manifest.info;
  const { examples = [] } = useSuspenseQuery(guideQuery(membersOf(manifest).get(member.id))).data;
  const [form, chooseForm] = useSnippetForm(sdk);
  const { language } = FORMS[form];
  const [params] = useUrlState();
  const shown = useShownExamples(subject, examples, form);
  const linked = Number(params.example);
  const [written, linkedShown] = [examples[linked], shown[linked]];
  const mark = written && linkedShown && locateLine(written, linkedShown, Number(params.line));
  const hasCode = shown.some((example) => example.language === language && example.code !== "");
  return (
    <>
      {language !== BASE_LANGUAGE && !hasCode && <Generated {...subject} />}
      {shown.some(({ translated }) => translated) && (
        <div className="flex flex-wrap items-center justify-between gap-2">
          <p className="text-sm text-muted">
            Fieldguide translated the marked examples from the provider's TypeScript.
          </p>
          {PYTHON_FORMS.some(({ value }) => value === form) && sdk.python.typesPlainObjects && (
            <Segmented<SnippetForm>
              label="Nested inputs"
              options={PYTHON_FORMS}
              value={form}
              onChange={chooseForm}
            />
          )}
        </div>
      )}
      {shown.map((example, at) => (
        <ExampleSection
          key={at}
          example={example}
          subject={subject}
          language={language}
          mark={mark}
        />
      ))}
    </>
  );
}
