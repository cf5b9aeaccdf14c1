import { closest } from "fastest-levenshtein";
import { objectGetter } from "../../build/bundles";
import type { VersionRecord } from "../../build/jobs/versionJobs";
import { loadRecord } from "../../build/loadPackage";
import { withRepair, type Kept } from "../../build/records";
import { InputError } from "../../model/InputError";
import type { PackageInfo } from "../../model/package";
import { pythonName } from "../../model/pythonName";
import { typeTable } from "../../model/types";
import { neutralTypeText } from "../../model/typeText";
import { answerNotes } from "../../search/answerNotes";
import { groupResults, type FoundField, type SearchResult } from "../../search/results";
import { Searcher, type SearchAnswer } from "../../search/Searcher";
import type { SearchOptions } from "../commands/search";
import { terminalLine, terminalText, writeLines } from "../terminal/output";
import { reportWarnings } from "../terminal/reportWarnings";

export function loadSearcher(record: Kept<VersionRecord>): Promise<Searcher> {
  const { entry, linked } = record.result;
  return withRepair([record], () => {
    const get = objectGetter([linked]);
    const searcher = new Searcher(get(entry.search));
    searcher.addDescriptions(get(entry.descriptionSearch));
    return searcher;
  });
}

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
  const record = await loadRecord(source, { bridgeMetadata });
  const { info: pkg, warnings } = record.result;
  reportWarnings({ ...pkg, warnings });
  const searcher = await loadSearcher(record);
  if (filters.module !== undefined) {
    checkModule(filters.module, searcher.modules, `${pkg.name} ${pkg.version}`);
  }
  const answer = searcher.answer({ query, limit, filters, descriptions });
  await writeLines(
    format === "json"
      ? [terminalText(JSON.stringify(plainAnswer(answer, pkg), null, 2))]
      : searchText(answer),
  );
  for (const note of [...answerNotes(answer), ...closingNotes(answer, options)]) {
    console.error(terminalLine(note));
  }
}

const typeOf = ({ field, types }: FoundField): string =>
  neutralTypeText(field.type, typeTable(types));

function resultJson({ owner, path, match, found }: SearchResult, corrected: boolean): object {
  return {
    token: owner.token,
    path,
    kind: found ? "field" : owner.kind,
    member: owner.id,
    memberKind: owner.kind,
    terraformName: owner.terraformName,
    match: corrected ? "typo" : match,
    deprecated: found ? found.field.deprecated !== undefined : owner.deprecated === true,
    ...(found && {
      side: found.side,
      type: typeOf(found),
      required: found.field.required === true,
      outputOnly: found.outputOnly,
      python: pythonName(found.field.name),
    }),
  };
}

/** What `--format json` prints. */
export function plainAnswer(answer: SearchAnswer, { name, version }: PackageInfo): object {
  const { results, ...rest } = answer;
  const rows = results.map((result) => resultJson(result, answer.corrected));
  return { package: name, version, ...rest, results: rows };
}

function line(...cells: (string | false | undefined)[]): string {
  return cells.flatMap((cell) => (cell ? [terminalLine(cell)] : [])).join("  ");
}

export function* searchText({ results }: SearchAnswer): Generator<string> {
  for (const { owner, itself, fields } of groupResults(results)) {
    const terraform =
      itself?.match === "guess" ? "guessed from the Terraform name" : owner.terraformName;
    yield line(owner.id, owner.kind, owner.deprecated && "deprecated", terraform);
    for (const { path, found } of fields) {
      if (!found) continue;
      const { required, deprecated, secret } = found.field;
      yield `  ${line(
        path,
        typeOf(found),
        required && "required",
        found.outputOnly && "output-only",
        deprecated !== undefined && "deprecated",
        secret && "secret",
      )}`;
    }
  }
}
