import clsx from "clsx";
import type { ReactNode } from "react";
import { useHighlighted } from "../data/useHighlighted";
import type { Grammar, Token } from "../data/workers/highlight.worker";
import { CopyButton } from "../ui/CopyButton";

export function TokenLine({ tokens }: { tokens: readonly Token[] }): ReactNode {
  return tokens.map(({ content, color }, at) => (
    <span key={at} style={{ color }}>
      {content}
    </span>
  ));
}

interface CodeBlockProps {
  code: string;
  grammar?: Grammar;
  /** Put on the scrolling part, to bound its height. */
  className?: string;
}

/** Plain text shows at once; colours follow from a worker. */
export function CodeBlock({ code, grammar, className }: CodeBlockProps): ReactNode {
  const shown = code.trimEnd();
  const lines = useHighlighted(shown, grammar);
  return (
    <div className="code-block relative min-w-0 rounded-lg border bg-panel">
      <pre
        tabIndex={0}
        className={clsx("overflow-auto rounded-lg p-3 pr-11 text-xs leading-5", className)}
      >
        <code>
          {lines?.map((tokens, at) => (
            <span key={at}>
              {at > 0 && "\n"}
              <TokenLine tokens={tokens} />
            </span>
          )) ?? shown}
        </code>
      </pre>
      <CopyButton text={code} label="Copy code" className="absolute! top-2 right-2 w-7 px-0" />
    </div>
  );
}
