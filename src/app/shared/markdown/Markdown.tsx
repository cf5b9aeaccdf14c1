import clsx from "clsx";
import { useMemo, type ReactNode } from "react";
import { ALL_LANGUAGES } from "../../../model/language";
import type { Grammar } from "../../data/workers/highlight.worker";
import { CodeBlock } from "../CodeBlock";
import { renderMarkdown } from "./renderMarkdown";

const GRAMMARS = new Map<string, Grammar>([
  ...ALL_LANGUAGES.map((language) => [language, language] as const),
  ["ts", "typescript"],
  ["javascript", "typescript"],
  ["sh", "shellscript"],
  ["bash", "shellscript"],
  ["shell", "shellscript"],
  ["json", "json"],
]);

export function Markdown({ text, className }: { text: string; className?: string }): ReactNode {
  const blocks = useMemo(() => renderMarkdown(text), [text]);
  return (
    <div className={clsx("markdown", className)}>
      {blocks.map((block, at) =>
        "html" in block ? (
          <div key={at} dangerouslySetInnerHTML={{ __html: block.html }} />
        ) : (
          <CodeBlock key={at} code={block.code} grammar={GRAMMARS.get(block.lang)} />
        ),
      )}
    </div>
  );
}
