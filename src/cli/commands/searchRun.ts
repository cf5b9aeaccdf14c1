import { closest } from "fastest-levenshtein";
import { InputError } from "../../model/InputError";
import { answerNotes } from "../../search/answerNotes";
import type { SearchAnswer } from "../../search/Searcher";
import { searcherFor } from "../../search/searcherFor";
import { loadPackage } from "../../sources/loadPackage";
import { reportWarnings } from "../reportWarnings";
import { terminalLine } from "../terminalText";
import { writeLines } from "../writeOutput";
import type { SearchOptions } from "./search";
import { searchJson, searchText } from "./searchReport";

function checkModule(module: string, modules: readonly string[], owner: string): void {
  if (modules.some((name) => `${name}.`.startsWith(`${module}.`))) return;
  const hint = modules.length > 0 ? ` Did you mean ${closest(module, modules)}?` : "";
  throw new InputError(`${owner} has no module ${module}.${hint}`);
}

function closingNotes({ terms, results, more }: SearchAnswer, options: SearchOptions): string[] {
  if (more) return [`These are the best ${results.length} results. Raise --limit for more.`];
  if (terms.length === 0) return ["The query has no letters or digits, so nothing matches."];
  if (results.length > 0) return [];
  return [options.descriptions ? "Nothing matches." : "No name matches. Try --descriptions."];
}

export async function runSearch(
  source: string,
  query: string,
  options: SearchOptions,
): Promise<void> {
  const { limit, format, descriptions, bridgeMetadata, ...filters } = options;
  const pkg = await loadPackage(source, { bridgeMetadata });
  reportWarnings(pkg);
  const searcher = searcherFor(pkg, { descriptions });
  if (filters.module !== undefined) {
    checkModule(filters.module, searcher.modules, `${pkg.name} ${pkg.version}`);
  }
  const answer = searcher.answer({ query, limit, filters, descriptions });
  await writeLines(format === "json" ? [searchJson(answer, pkg)] : searchText(answer));
  for (const note of [...answerNotes(answer), ...closingNotes(answer, options)]) {
    console.error(terminalLine(note));
  }
}
