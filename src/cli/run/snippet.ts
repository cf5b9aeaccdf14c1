import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { closest } from "fastest-levenshtein";
import { fileError } from "../../acquire/files/userFiles";
import type { Version } from "../../indexer/Version";
import { languageOf, type SnippetForm } from "../../languages/forms";
import { WRITERS } from "../../languages/writers";
import { InputError } from "../../model/InputError";
import type { Member } from "../../model/member";
import type { Package } from "../../model/package";
import { plural } from "../../model/words/text";
import { Service } from "../../service/Service";
import { selectMembers, type ChosenMembers } from "../../service/selectMembers";
import { snippetFileNames } from "../../snippets/snippetFileNames";
import { selectFields } from "../../snippets/snippetRequest";
import { UnknownPath } from "../../snippets/values/resolvePaths";
import { type Snippet, snippetWriter } from "../../snippets/writeSnippet";
import { printNotice, terminalLine, writeOutput } from "../terminal/output";
import { reportWarnings } from "../terminal/reportWarnings";

interface ProgramOptions {
  lang: SnippetForm;
  /** `required`, `all`, or paths in any spelling, with or without `typical`. None is `required`. */
  fields: readonly string[];
  /** `PATH=VALUE`s, which may hold commas. */
  set?: readonly string[];
  /** Paths whose references are to be real. */
  create?: readonly string[];
}

export interface SnippetOptions extends ProgramOptions {
  out?: string;
  providerSource?: string;
}

interface MemberSnippet extends Snippet {
  id: string;
}

function withSuggestion(error: unknown): unknown {
  if (!(error instanceof UnknownPath) || error.neighbours.length === 0) return error;
  return new InputError(`${error.message} Did you mean ${closest(error.path, error.neighbours)}?`);
}

async function save(snippets: MemberSnippet[], form: SnippetForm, folder: string): Promise<void> {
  const names = snippetFileNames(
    snippets.map(({ id }) => id),
    form,
  );
  try {
    await mkdir(folder, { recursive: true });
    for (const [at, name] of names.entries()) {
      await writeFile(join(folder, name), snippets[at]?.code ?? "");
    }
  } catch (error) {
    throw fileError(error, `Cannot write to ${folder}`);
  }
  console.error(terminalLine(`Wrote ${plural(names.length, "program")} to ${folder}`));
}

async function print(snippets: MemberSnippet[], form: SnippetForm): Promise<void> {
  for (const [at, { id, code }] of snippets.entries()) {
    const heading = `${at > 0 ? "\n" : ""}${WRITERS[languageOf(form)].lexicon.comment(`--- ${id} ---`)}\n`;
    await writeOutput(snippets.length > 1 ? heading + code : code);
  }
}

/** The command's work, which prints nothing. A bad path throws an `InputError`. */
export async function makeSnippets(
  service: Service,
  version: Version,
  { pkg, members }: ChosenMembers,
  { lang, fields, set = [], create }: ProgramOptions,
): Promise<MemberSnippet[]> {
  if (fields.includes("all") && (set.length > 0 || create))
    throw new InputError(
      "All fields are a reference to copy from, which takes no values and creates nothing.",
    );
  const words = [...fields.filter((word) => word !== "required" || set.length === 0), ...set];
  const options = { form: lang, create, ...selectFields(words) };
  const writeWith = async (loaded: Package, used: readonly Member[]): Promise<MemberSnippet[]> => {
    const write = snippetWriter(loaded, await service.usage(version, used));
    return members.map((member) => ({ id: member.id, ...write(member, options) }));
  };
  try {
    const snippets = await writeWith(pkg, members);
    const referred = snippets.flatMap((snippet) => snippet.referred);
    if (referred.length === 0) return snippets;
    const ids = [...members.map(({ id }) => id), ...referred];
    const larger = await version.excerpt(ids);
    return await writeWith(larger, [
      ...members,
      ...larger.members.filter(({ id }) => referred.includes(id)),
    ]);
  } catch (error) {
    throw withSuggestion(error);
  }
}

export async function runSnippet(
  source: string,
  memberTexts: string[],
  options: SnippetOptions,
): Promise<void> {
  const { lang, out, providerSource } = options;
  const service = new Service();
  const version = await service.version(source, { providerSource });
  const { pkg, members } = await selectMembers(version, memberTexts);
  reportWarnings(pkg, members);
  // All snippets are made before any is written, so that a bad path leaves nothing half done.
  const snippets = await makeSnippets(service, version, { pkg, members }, options);
  for (const { id, notes } of snippets) {
    for (const note of notes) printNotice(terminalLine(`warning: ${id}: ${note}`));
  }
  await (out === undefined ? print(snippets, lang) : save(snippets, lang, out));
}
