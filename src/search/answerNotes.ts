import type { SearchAnswer } from "./Searcher";

/** What a reader must know to trust an answer: how the query was changed, and what is missing. */
export function answerNotes({ terms, corrected, shortened, gaveUp }: SearchAnswer): string[] {
  const searched = `“${terms.join(" ")}”`;
  return [
    shortened && "The query is too long, so only its end was searched for.",
    corrected && `Nothing matches as typed. These are the results for ${searched}.`,
    gaveUp && "There were too many paths to follow, so some results are missing. Name a member.",
  ].filter((note) => note !== false);
}
