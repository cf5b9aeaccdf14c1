import { descriptionWords } from "./descriptionWords";
import type { Piece } from "./highlight";
import type { Term } from "./parseQuery";
import { wordsOf } from "./spelling";

const LEAD = 40;
const LENGTH = 200;

/** The part of a Markdown description, as plain text, in which the terms' words are densest. */
export function excerpt(markdown: string, terms: readonly Term[]): Piece[] {
  const text = markdown
    .replace(/\]\([^)\s]*\)|[[`*]/g, "")
    .replace(/\s+/g, " ")
    .trim();
  // Keys hold only letters and digits, so they are safe in a pattern.
  const stems = terms
    .flatMap((term) =>
      descriptionWords([...wordsOf(term.text), ...term.forms].join(" ")).split(" "),
    )
    .filter((stem) => stem !== "")
    .sort((a, b) => b.length - a.length);
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(${stems.join("|") || "(?!)"})`, "giu");

  const offsets = [...text.matchAll(pattern)].slice(0, 100).map((match) => match.index);
  const density = (from: number): number =>
    offsets.filter((at) => at >= from && at < from + LENGTH / 2).length;
  const [best = 0] = offsets.toSorted((a, b) => density(b) - density(a));
  const start = best <= LEAD ? 0 : text.lastIndexOf(" ", best - LEAD) + 1;
  const end = Math.max(start, best - LEAD) + LENGTH;
  const shown = `${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
  return shown
    .split(pattern)
    .map((piece, at) => ({ text: piece, matched: at % 2 === 1 }))
    .filter((piece) => piece.text !== "");
}
