import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { closest } from "fastest-levenshtein";
import { fileError } from "../../acquire/files/userFiles";
import { loadPackage } from "../../build/loadPackage";
import { InputError } from "../../model/InputError";
import { commentLine } from "../../snippets/code/literals";
import { snippetFileNames } from "../../snippets/snippetFileNames";
import { languageOf, type SnippetForm, type SnippetRequest } from "../../snippets/snippetRequest";
import { UnknownPath } from "../../snippets/values/resolvePaths";
import { snippetWriter } from "../../snippets/writeSnippet";
import { terminalLine, writeOutput } from "../terminal/output";
import { reportWarnings } from "../terminal/reportWarnings";
import { selectMembers } from "./selectMembers";

export interface SnippetOptions {
  lang: SnippetForm;
  fields: SnippetRequest["fields"];
  out?: string;
}

interface Snippet {
  id: string;
  code: string;
}

function withSuggestion(error: unknown): unknown {
  if (!(error instanceof UnknownPath) || error.neighbours.length === 0) return error;
  return new InputError(`${error.message} Did you mean ${closest(error.path, error.neighbours)}?`);
}

async function save(snippets: Snippet[], form: SnippetForm, folder: string): Promise<void> {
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
  const count = `${names.length} ${names.length === 1 ? "program" : "programs"}`;
  console.error(terminalLine(`Wrote ${count} to ${folder}`));
}

async function print(snippets: Snippet[], form: SnippetForm): Promise<void> {
  for (const [at, { id, code }] of snippets.entries()) {
    const heading = `${at > 0 ? "\n" : ""}${commentLine(`--- ${id} ---`, languageOf(form))}\n`;
    await writeOutput(snippets.length > 1 ? heading + code : code);
  }
}

export async function runSnippet(
  source: string,
  memberTexts: string[],
  { lang, fields, out }: SnippetOptions,
): Promise<void> {
  const pkg = await loadPackage(source);
  reportWarnings(pkg);
  const write = snippetWriter(pkg);
  // All are made before any is written, so that a bad path leaves nothing half done.
  const snippets = selectMembers(pkg, memberTexts).map((member) => {
    try {
      return { id: member.id, code: write(member, lang, fields) };
    } catch (error) {
      throw withSuggestion(error);
    }
  });
  await (out === undefined ? print(snippets, lang) : save(snippets, lang, out));
}
