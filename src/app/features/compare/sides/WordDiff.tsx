import clsx from "clsx";
import { diffArrays } from "diff";
import { useMemo, useState, type ReactNode } from "react";
import { sameText } from "../../../../compare/aspects/compareDocs";
import { splitAtFences } from "../../../../model/words/fences";
import { withoutMarkup } from "../../../../model/words/markup";

export interface Piece {
  text: string;
  changed: boolean;
  /** Some of its middle is left out. */
  clipped?: boolean;
}

/** Past this many edits the texts have little in common, and aligning them would stall the page. */
const MAX_EDITS = 600;
/** Unchanged characters kept on each side of a change. */
const CONTEXT = 90;

/** `pd-standard` and `2,147,483,647` are one word each. */
const wordsOf = (text: string): string[] =>
  text.match(/[\p{L}\p{N}_]+(?:[.,/-][\p{L}\p{N}_]+)*|\s+|./gu) ?? [];

function clip(text: string, isFirst: boolean, isLast: boolean): string {
  if (text.length <= CONTEXT * 2 + 20) return text;
  const head = isFirst ? "" : text.slice(0, CONTEXT).replace(/\S*$/, "");
  const tail = isLast ? "" : text.slice(-CONTEXT).replace(/^\S*/, "");
  return `${head}…${tail}`;
}

/** The old text with its removed words marked, and the new with its added ones. */
export function diffWords(before: string, after: string, clipped: boolean): [Piece[], Piece[]] {
  const parts = diffArrays(wordsOf(before), wordsOf(after), { maxEditLength: MAX_EDITS })?.map(
    (part) => ({ ...part, value: part.value.join("") }),
  );
  if (!parts) return [[{ text: before, changed: true }], [{ text: after, changed: true }]];
  const sideWithout = (other: "added" | "removed"): Piece[] => {
    const pieces: Piece[] = [];
    parts.forEach((part, at) => {
      if (part[other]) return;
      const [isFirst, isLast] = [at === 0, at === parts.length - 1];
      // A space or mark between two changed words joins them, which reads better than patches.
      const changed =
        part.added || part.removed || (part.value.length === 1 && !isFirst && !isLast);
      const text =
        changed || !clipped || parts.length === 1 ? part.value : clip(part.value, isFirst, isLast);
      const last = pieces.at(-1);
      if (changed && last?.changed) last.text += text;
      else pieces.push({ text, changed, clipped: text !== part.value });
    });
    return pieces.map((piece) => (piece.text.trim() === "" ? { ...piece, changed: false } : piece));
  };
  return [sideWithout("added"), sideWithout("removed")];
}

function plainProse(markdown: string): string {
  return withoutMarkup(
    markdown.replace(/^(?:[ \t]*>)*[ \t]*(?:#{1,6} )?/gm, "").replace(/^[*-] +/gm, "• "),
  );
}

/** Two texts without their Markdown, unless they differ in that alone, as in a link's address. */
export function readable(before: string, after: string, keepsLines = false): [string, string] {
  const flow = (text: string): string => (keepsLines ? text : text.replace(/\s+/g, " ")).trim();
  const plain = (markdown: string): string =>
    flow(
      splitAtFences(markdown)
        .map((piece) =>
          piece.fenced ? `${piece.fenced.lines.join("\n")}\n` : plainProse(piece.markdown),
        )
        .join(""),
    );
  const [was, is] = [plain(before), plain(after)];
  return was === is && !sameText(before, after) ? [flow(before), flow(after)] : [was, is];
}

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
    const [was, is] = readable(before ?? after ?? "", after ?? before ?? "", isCode);
    return diffWords(was, is, !isWhole);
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
