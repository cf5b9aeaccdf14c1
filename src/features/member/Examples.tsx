import type { ComponentType, ReactNode } from "react";
import { proseIn, type Example, type Language } from "../../model/prose";
import { Markdown } from "../../parts/Markdown";
import type { MemberSubject } from "../../parts/subject";
import { LANGUAGE_NAMES, useLanguage } from "../../parts/useLanguage";
import { Badge } from "../../ui/Badge";
import { useGuide } from "./useGuide";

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
        {shown !== language && <Badge tone="warning">{LANGUAGE_NAMES[shown]} only</Badge>}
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
  const hasPython = examples.some(({ languages }) => languages.includes("python"));
  return (
    <>
      {language === "python" && !hasPython && <Generated {...subject} />}
      {examples.map((example, at) => (
        <ExampleSection key={at} example={example} language={language} />
      ))}
    </>
  );
}
