import { readFileSync } from "node:fs";

const FIRST_FEW = 5;

/**
 * Asks a package's model-labelled queries, and gives those whose answer is not among the first five.
 * A row has a query, the members that answer it, with commas, and perhaps a path.
 */
export function missedQueries(searcher, packageName) {
  const rows = readFileSync(
    new URL(`../search/queries/${packageName}.tsv`, import.meta.url),
    "utf8",
  )
    .split("\n")
    .slice(1, -1)
    .map((line) => line.split("\t"));
  const isAnswered = ([query, members, path = ""]) =>
    searcher
      .answer({ query, limit: FIRST_FEW })
      .results.some(
        (result) => members.split(",").includes(result.owner.id) && result.path === path,
      );
  return {
    count: rows.length,
    missed: rows.filter((row) => !isAnswered(row)).map(([query]) => query),
  };
}
