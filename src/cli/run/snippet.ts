import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { closest } from "fastest-levenshtein";
import { fileError } from "../../acquire/files/userFiles";
import { languageOf, type SnippetForm } from "../../languages/forms";
import { WRITERS } from "../../languages/writers";
import { InputError } from "../../model/InputError";
import type { UsageLookup } from "../../model/exampleUsage";
import type { Member } from "../../model/member";
import type { Package } from "../../model/package";
import { plural } from "../../model/words/text";
import { Service } from "../../service/Service";
import { selectMembers } from "../../service/selectMembers";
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
export function makeSnippets(
  pkg: Package,
  members: readonly Member[],
  { lang, fields }: ProgramOptions,
  usageOf: UsageLookup,
): MemberSnippet[] {
  const write = snippetWriter(pkg, usageOf);
  const options = { form: lang, ...selectFields(fields) };
  try {
    return members.map((member) => ({
      id: member.id,
      ...write(member, options),
    }));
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
  // All are made before any is written, so that a bad path leaves nothing half done.
  const snippets = makeSnippets(pkg, members, options, await service.usage(version, members));
  for (const { id, notes } of snippets) {
    for (const note of notes) printNotice(terminalLine(`warning: ${id}: ${note}`));
  }
  await (out === undefined ? print(snippets, lang) : save(snippets, lang, out));
}
