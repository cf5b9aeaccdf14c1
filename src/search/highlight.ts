import { findSpans, matchName } from "./matchName";
import type { Term } from "./parseQuery";
import { keyOf, spell } from "./spelling";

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
    const length = keyOf(character).length;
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
