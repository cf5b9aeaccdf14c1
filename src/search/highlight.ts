import { foldName } from "../model/words/nameForms";
import { descriptionWords } from "./index/descriptionWords";
import { findSpans, matchName } from "./match/matchName";
import type { Term } from "./query/parseQuery";
import { spell, wordsOf } from "./query/spelling";

export interface Piece {
  text: string;
  matched: boolean;
}

/** Splits a name, in any language's spelling, into the parts that the terms match and the rest. */
export function highlight(name: string, terms: readonly Term[]): Piece[] {
  const spans = findSpans(spell(name), terms);
  const isMatched = (at: number): boolean =>
    spans.some(({ start, end }) => at >= start && at < end);
  const pieces: Piece[] = [];
  let at = 0;
  for (const character of name) {
    const length = foldName(character).length;
    // An underscore is marked only inside a match.
    const matched = isMatched(at) && (length > 0 || isMatched(at - 1));
    const last = pieces.at(-1);
    if (last?.matched === matched) last.text += character;
    else pieces.push({ text: character, matched });
    at += length;
  }
  return pieces;
}

/** The terms that a result's own name does not account for, which are marked in the names above it. */
export function termsLeftBy(name: string, terms: readonly Term[]): Term[] {
  const own = matchName(spell(name), terms)?.own.terms ?? 0;
  return terms.filter((_, at) => !(own & (1 << at)));
}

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
