import clsx from "clsx";
import { useMemo, useState, type ReactNode } from "react";
import { diffWords, type Piece } from "./diffWords";

function Text({ pieces, as: Mark }: { pieces: Piece[]; as: "del" | "ins" }): ReactNode {
  const colour =
    Mark === "del" ? "bg-danger-soft text-danger" : "bg-success-soft text-success no-underline";
  if (pieces.every(({ text }) => text === "")) return <i>No text</i>;
  return pieces.map(({ text, changed }, at) =>
    changed ? (
      <Mark key={at} className={`rounded-xs decoration-current/50 ${colour}`}>
        {text}
      </Mark>
    ) : (
      text
    ),
  );
}

interface WordDiffProps {
  /** Undefined where that version lacks what the text describes. */
  before: string | undefined;
  after: string | undefined;
  /** Goes before each of the two texts, to line it up with its row. */
  indent?: ReactNode;
  isCode?: boolean;
}

/** Two texts side by side with the words that differ marked. They are shown as text, never as HTML. */
export function WordDiff({ before, after, indent, isCode }: WordDiffProps): ReactNode {
  const [isWhole, setIsWhole] = useState(false);
  const [old, next] = useMemo(() => {
    const flow = (text: string): string => (isCode ? text : text.replace(/\s+/g, " "));
    return diffWords(flow(before ?? after ?? ""), flow(after ?? before ?? ""), !isWhole);
  }, [before, after, isCode, isWhole]);
  const isClipped = next.some(({ clipped }) => clipped);
  const text = clsx(
    "min-w-0 flex-1 pt-0.5 pr-3 pb-1.5 text-xs whitespace-pre-wrap wrap-anywhere text-muted",
    isCode && "font-mono",
  );
  return (
    <div className="grid md:grid-cols-2">
      <div
        className={clsx(
          "flex md:border-r",
          (before === undefined || before === after) && "max-md:hidden",
        )}
      >
        {indent}
        <p className={text}>{before !== undefined && <Text pieces={old} as="del" />}</p>
      </div>
      <div className="flex">
        {indent}
        <p className={text}>
          {after !== undefined && <Text pieces={next} as="ins" />}{" "}
          {isClipped && (
            <button
              type="button"
              className="link font-sans"
              onClick={(event) => {
                event.stopPropagation();
                setIsWhole(true);
              }}
            >
              Show all
            </button>
          )}
        </p>
      </div>
    </div>
  );
}
