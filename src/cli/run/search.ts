import { buffer } from "node:stream/consumers";
import { closest } from "fastest-levenshtein";
import { decodeText } from "../../acquire/files/decodeText";
import { spellId, spellPath } from "../../languages/names";
import { pythonName } from "../../languages/python/pythonName";
import { neutralTypeText } from "../../languages/typeText";
import { InputError } from "../../model/InputError";
import { BASE_LANGUAGE, type Language } from "../../model/language";
import type { PackageInfo } from "../../model/package";
import { datingText } from "../../model/rules/lifetimes";
import { conditionOf, type Replacement } from "../../model/rules/nodeFacts";
import { markOf } from "../../model/rules/replacementWords";
import { isRequiredIn, typeTable } from "../../model/types";
import { printable } from "../../model/words/quote";
import { FORCING_WORDS, STEP_WORDS, summaryLines, summaryOf } from "../../preview/summary";
import type { SearchAnswer } from "../../search/answer";
import { answerNotes, basisNote, emptyNote, strangerNote } from "../../search/answerNotes";
import { type Filters, isFiltering } from "../../search/query/filters";
import { type FoundField, groupResults, type SearchResult } from "../../search/results";
import { answerFully } from "../../service/search";
import { Service } from "../../service/Service";
import type { SearchOptions } from "../commands/search";
import { terminalLine, terminalText, writeLines } from "../terminal/output";
import { reportWarnings } from "../terminal/reportWarnings";

function checkModule(module: string, modules: readonly string[], owner: string): void {
  if (modules.some((name) => `${name}.`.startsWith(`${module}.`))) return;
  const hint = modules.length > 0 ? ` Did you mean ${closest(module, modules)}?` : "";
  throw new InputError(`${owner} has no module ${module}.${hint}`);
}

function closingNotes(answer: SearchAnswer, filters: Filters, pkg: PackageInfo): string[] {
  const { results, more, resources, strangers, basis } = answer;
  const isList = isFiltering(filters) || basis.descriptions || basis.synonyms.length > 0;
  return [
    ...strangers.map((token) => strangerNote(token, pkg)),
    emptyNote(answer, isFiltering(filters)),
    isList && !resources && results.length > 0 && basisNote(answer),
    more &&
      `${results.length === 1 ? "This is" : "These are"} the ${resources ? "first" : "best"} ${results.length === 1 ? "result" : `${results.length} results`}. Raise --limit for more.`,
  ].filter((note) => typeof note === "string");
}

const DEFAULT_LIMIT = 50;

export async function runSearch(
  source: string,
  words: string,
  options: SearchOptions,
): Promise<void> {
  const query = words === "-" ? decodeText(await buffer(process.stdin)) : words;
  const {
    limit = query.trim().includes("\n") ? Infinity : DEFAULT_LIMIT,
    format,
    descriptions,
  } = options;
  const { module, kind, required, settable, replaces, deprecated, lang: language } = options;
  const filters = { module, kind, required, settable, replaces, deprecated, language };
  const service = new Service();
  const version = await service.version(source, options);
  const pkg = version.info;
  reportWarnings(version.frame, []);
  const searcher = await service.searcher(version);
  if (module !== undefined) checkModule(module, searcher.modules, `${pkg.name} ${pkg.version}`);

  const answer = await answerFully(service, version, { query, limit, filters, descriptions });
  await writeLines(
    format === "json"
      ? [terminalText(JSON.stringify(plainAnswer(answer, pkg, language), null, 2))]
      : searchText(answer, pkg, language),
  );
  for (const note of [...answerNotes(answer), ...closingNotes(answer, filters, pkg)]) {
    console.error(terminalLine(note));
  }
}

const typeOf = ({ field, types }: FoundField): string =>
  neutralTypeText(field.type, typeTable(types));

/** Null is unknown. */
const TRUTH: Record<Replacement["answer"], boolean | null> = {
  yes: true,
  "not declared": false,
  conditional: false,
  unknown: null,
};

function resultJson(result: SearchResult, corrected: boolean, language: Language): object {
  const { owner, path, match, found, value, lacks, pasted, removal } = result;
  return {
    token: owner.token,
    path,
    kind: path === "" ? owner.kind : "field",
    member: owner.id,
    memberKind: owner.kind,
    terraformName: owner.terraformName,
    match: corrected ? "typo" : match,
    value,
    lacks,
    deprecated: found ? found.field.deprecated !== undefined : owner.deprecated === true,
    ...(found && {
      side: found.side,
      type: typeOf(found),
      required: isRequiredIn(language, found.field) && found.side === "input",
      outputOnly: found.outputOnly,
      replaces: found.replacement ? TRUTH[found.replacement.answer] : false,
      replacesWhen: conditionOf(found.replacement),
      python: pythonName(found.field.name),
    }),
    ...(removal && { [removal.isComing ? "arrives" : "removed"]: removal.dated }),
    ...(pasted && { resource: pasted.at, step: pasted.step, forces: pasted.forces }),
  };
}

/** What `--format json` prints. */
export function plainAnswer(
  answer: SearchAnswer,
  pkg: PackageInfo,
  language = BASE_LANGUAGE,
): object {
  const { results, wants, shareable, tips, ...rest } = answer;
  const rows = results.map((result) => resultJson(result, answer.corrected, language));
  const summary = summaryOf(answer, pkg, language);
  return {
    package: pkg.name,
    version: pkg.version,
    ...rest,
    summary: summary && summaryLines(summary),
    results: rows,
  };
}

function line(...cells: (string | false | undefined)[]): string {
  return cells.flatMap((cell) => (cell ? [terminalLine(cell)] : [])).join("  ");
}

/** Why a result is listed, where its name does not show it. */
function reasonsFor(result: SearchResult): (string | undefined)[] {
  const { match, value, lacks, pasted, removal } = result;
  const isIndirect = match === "synonym" || match === "description" || match === "reference";
  return [
    removal && `${removal.isComing ? "arrives" : "removed"} ${datingText(removal.dated)}`,
    value && `(takes ${value})`,
    isIndirect ? `(by ${match})` : undefined,
    lacks && `(without ${lacks.join(", ")})`,
    pasted?.forces && FORCING_WORDS[pasted.forces],
  ];
}

function fieldLine(result: SearchResult, language: Language): string {
  const { path, found } = result;
  if (!found) return line(spellPath(path, language), ...reasonsFor(result));
  const { field, side, outputOnly, trigger } = found;
  const { step, forces } = result.pasted ?? {};
  return line(
    spellPath(path, language),
    typeOf(found),
    side === "input" && isRequiredIn(language, field) && "required",
    outputOnly && "output-only",
    !forces && markOf(trigger)?.label,
    field.deprecated !== undefined && "deprecated",
    field.secret && "secret",
    step && STEP_WORDS[step],
    ...reasonsFor(result),
  );
}

export function* searchText(
  answer: SearchAnswer,
  pkg: PackageInfo,
  language = BASE_LANGUAGE,
): Generator<string> {
  const { results, resources } = answer;
  const summary = summaryOf(answer, pkg, language);
  if (summary)
    yield* [...summaryLines(summary).map(printable), ...(results.length > 0 ? [""] : [])];
  for (const { owner, itself, fields } of groupResults(results)) {
    const resource = resources?.[(itself ?? fields[0])?.pasted?.at ?? -1];
    const terraform =
      itself?.match === "guess" ? "guessed from the Terraform name" : owner.terraformName;
    const notes = resource
      ? [resource.name, resource.step]
      : [terraform, ...(itself ? reasonsFor(itself) : [])];
    const id = owner.kind === "function" ? spellId(owner.id, language, owner.token) : owner.id;
    yield line(id, owner.kind, owner.deprecated && "deprecated", ...notes);
    for (const result of fields) yield `  ${fieldLine(result, language)}`;
  }
}
