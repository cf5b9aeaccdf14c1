import { useQuery, useSuspenseQuery } from "@tanstack/react-query";
import type { ComponentType, ReactNode } from "react";
import { FORMS, type SnippetForm } from "../../../languages/forms";
import { memberName } from "../../../languages/names";
import { NAMING } from "../../../languages/naming";
import { spellProse } from "../../../languages/spellProse";
import { passagesOf } from "../../../model/exampleCode";
import { BASE_LANGUAGE, type Language } from "../../../model/language";
import { proseIn, type Example } from "../../../model/prose";
import {
  exampleAsWritten,
  needsTranslation,
  remarksOn,
  type ShownExample,
} from "../../../snippets/examples/exampleAsWritten";
import { locateLine, type Mark } from "../../../snippets/examples/locateLine";
import { guideQuery } from "../../data/memberQueries";
import { membersOf } from "../../data/release";
import { CodeBlock } from "../../shared/CodeBlock";
import { Markdown } from "../../shared/markdown/Markdown";
import { useUrlState } from "../../shared/navigation/useUrlState";
import { useSnippetForm } from "../../shared/snippetForm";
import type { MemberSubject } from "../../shared/subject";
import { Badge } from "../../ui/Badge";
import { Segmented } from "../../ui/choices";
import { EditButton } from "./EditButton";

const PYTHON_FORMS = [
  { value: "python", label: "Dicts" },
  { value: "python-classes", label: "Args classes" },
] as const;

/** The examples show at once as they are written, since the parser is larger than the rest of the page. */
function useShownExamples(
  { manifest, member }: MemberSubject,
  examples: readonly Example[],
  form: SnippetForm,
): { shown: ShownExample[]; isPending: boolean } {
  const { name, version } = manifest.info;
  const { language, usesClasses = false } = FORMS[form];
  const { data, isPending } = useQuery({
    queryKey: ["examples", name, version, member.id, form],
    async queryFn() {
      const { translatedExamples } = await import("../../data/translatedExamples");
      return translatedExamples(examples, { language, classes: usesClasses }, manifest);
    },
    throwOnError: examples.some((example) => needsTranslation(example, language)),
  });
  return {
    shown: data ?? examples.map((example) => exampleAsWritten(example, language)),
    isPending,
  };
}

/** Each block of an example in the language that the source has, where the block uses the member. */
function editableBlocks(
  { body }: Example,
  { member, manifest }: MemberSubject,
): (string | undefined)[] {
  const [language = BASE_LANGUAGE] = manifest.info.knows.languages;
  const name = memberName(member, language);
  const calls = [`.${name}(`, `.${name}${NAMING[language].outputSuffix}(`];
  return passagesOf(proseIn(body, language), language)
    .flatMap(({ code }) => code ?? [])
    .map((code) => (calls.some((call) => code.includes(call)) ? code : undefined));
}

interface ExampleSectionProps {
  example: ShownExample;
  editable: (string | undefined)[];
  subject: MemberSubject;
  language: Language;
  isPending: boolean;
  mark: Mark | undefined;
}

function ExampleSection(props: ExampleSectionProps): ReactNode {
  const { example, editable, subject, language, isPending, mark } = props;
  const { title = "Example", passages, translated, whyNot } = example;
  const blocks = passages.filter(({ code }) => code !== undefined);
  const editButton = (code: string | undefined): ReactNode =>
    code !== undefined && <EditButton subject={subject} code={code} />;
  return (
    <section className="space-y-2.5">
      <div className="flex items-center gap-2">
        <h2 className="font-semibold wrap-anywhere">{title}</h2>
        {translated && <Badge>Translated</Badge>}
        {example.language !== language &&
          (isPending ? (
            <Badge>Translating to {NAMING[language].title}…</Badge>
          ) : (
            <Badge tone="warning">{NAMING[example.language].title} only</Badge>
          ))}
        {blocks.length === 1 && editButton(editable[0])}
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
          <div key={at} className="flex flex-col gap-1.5">
            {blocks.length > 1 && editButton(editable[blocks.indexOf(passage)])}
            <CodeBlock
              code={passage.code}
              grammar={example.language}
              markedLine={passage === mark?.passage ? mark.line : undefined}
            />
          </div>
        ),
      )}
      {remarksOn(example).map((remark) => (
        <Markdown key={remark} text={remark} className="text-sm text-muted" />
      ))}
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
  const { shown, isPending } = useShownExamples(subject, examples, form);
  const linked = Number(params.example);
  const [written, linkedShown] = [examples[linked], shown[linked]];
  const mark = written && linkedShown && locateLine(written, linkedShown, Number(params.line));
  const hasCode = shown.some((example) => example.language === language && example.code !== "");
  return (
    <>
      {language !== BASE_LANGUAGE && !hasCode && !isPending && <Generated {...subject} />}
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
          editable={examples[at] ? editableBlocks(examples[at], subject) : []}
          isPending={isPending}
          subject={subject}
          language={language}
          mark={mark}
        />
      ))}
    </>
  );
}
