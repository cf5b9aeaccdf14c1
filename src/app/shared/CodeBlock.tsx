import clsx from "clsx";
import { useEffect, useRef, type ReactNode } from "react";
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
  /** Counted from 1. It is scrolled into view. */
  markedLine?: number;
}

/** Plain text shows at once; colours follow from a worker. */
export function CodeBlock({ code, grammar, className, markedLine }: CodeBlockProps): ReactNode {
  const shown = code.trimEnd();
  const highlighted = useHighlighted(shown, grammar);
  const plain = markedLine === undefined ? undefined : shown.split("\n");
  const lines = highlighted?.map((tokens) => <TokenLine tokens={tokens} />) ?? plain;
  const mark = useRef<HTMLElement>(null);
  useEffect(() => {
    mark.current?.scrollIntoView({ block: "center" });
  }, [markedLine, shown]);
  return (
    <div className="code-block relative min-w-0 rounded-lg border bg-panel">
      <pre
        tabIndex={0}
        className={clsx("overflow-auto rounded-lg p-3 pr-11 text-xs leading-5", className)}
      >
        <code>
          {lines?.map((line, at) => (
            <span key={at}>
              {at > 0 && "\n"}
              {at + 1 === markedLine ? (
                <mark
                  ref={mark}
                  className="-ml-3 inline-block min-w-full rounded-none border-l-3 border-accent bg-selected pl-2.25 text-inherit"
                >
                  {line}
                </mark>
              ) : (
                line
              )}
            </span>
          )) ?? shown}
        </code>
      </pre>
      <CopyButton text={code} label="Copy code" className="absolute! top-2 right-2 w-7 px-0" />
    </div>
  );
}
