import { readFileSync } from "node:fs";

const FIRST_FEW = 5;

/**
 * Asks a package's model-labelled queries, and gives those whose answer is not among the first five.
 * A row has a query, and then the members and the paths that answer it, each with commas.
 */
export function missedQueries(searcher, packageName) {
  const rows = readFileSync(
    new URL(`../search/queries/${packageName}.tsv`, import.meta.url),
    "utf8",
  )
    .split("\n")
    .slice(1, -1)
    .map((line) => line.split("\t"));
  const isAnswered = ([query, members, paths = ""]) =>
    searcher
      .answer({ query, limit: FIRST_FEW })
      .results.some(
        (result) =>
          members.split(",").includes(result.owner.id) && paths.split(",").includes(result.path),
      );
  return {
    count: rows.length,
    missed: rows.filter((row) => !isAnswered(row)).map(([query]) => query),
  };
}
