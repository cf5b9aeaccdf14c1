import type { ReactNode } from "react";

/** A quotation of this many words is a sentence, which reads badly as code. */
const SENTENCE = /(?:\S+ ){4}/;

/** A change's message, in which a package's own text stands between backticks. */
export function ChangeMessage({ text }: { text: string }): ReactNode {
  return text.split("`").map((part, at) => {
    if (at % 2 === 0) return part;
    return SENTENCE.test(part) ? (
      <q key={at} className="text-muted">
        {part}
      </q>
    ) : (
      <code key={at} className="font-mono text-xs font-medium text-ink">
        {part}
      </code>
    );
  });
}
