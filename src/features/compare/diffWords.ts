import { diffArrays } from "diff";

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
