import type { ReactNode } from "react";
import { proseIn, type Example, type Language } from "../../model/prose";
import { Markdown } from "../../parts/Markdown";
import { LANGUAGE_NAMES } from "../../parts/useLanguage";
import { Badge } from "../../ui/Badge";

interface ExamplesProps {
  examples: readonly Example[];
  language: Language;
}

export function Examples({ examples, language }: ExamplesProps): ReactNode {
  return examples.map(({ title, body, languages }, at) => {
    const shown = languages.includes(language) ? language : (languages[0] ?? language);
    return (
      <section key={at}>
        <div className="mb-2 flex items-center gap-2">
          <h2 className="font-semibold wrap-anywhere">{title ?? "Example"}</h2>
          {shown !== language && <Badge tone="warning">{LANGUAGE_NAMES[shown]} only</Badge>}
        </div>
        <Markdown text={proseIn(body, shown)} />
      </section>
    );
  });
}
