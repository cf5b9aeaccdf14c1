import FORMER_IMPORTS from "../../schema-data/import-ids.json";
import { formOf, languageOf } from "../languages/forms";
import { spellProse } from "../languages/spellProse";
import { WRITERS } from "../languages/writers";
import type { Language } from "../model/language";
import type { Member } from "../model/member";
import type { PackageInfo } from "../model/package";
import type { TypeTable } from "../model/types";
import { codeBlock } from "../model/words/fences";
import { shortName } from "../program/print/Names";

const REFUSAL =
  /not (?:currently )?support `?(?:pulumi )?import|[Yy]ou cannot import|resources? can ?not be imported|[Ii]mport(?:ing)? is not supported/;

/** A fenced block that no backticks in a schema's text can close. */
const fenced = (label: string, lines: readonly string[]): string =>
  codeBlock(lines.join("\n"), label);

/** The name and id in the docs' first command for a token. One on a line of its own is preferred. */
export function firstCommand(
  docs: string,
  token: string,
): { name: string; id: string } | undefined {
  const [before = "", ...parts] = docs.split(`pulumi import ${token} `);
  const standsAlone = (_: string, at: number): boolean => !(parts[at - 1] ?? before).endsWith("`");
  const [, name, id] = /^(\S+) ([^\n`]+)/.exec(parts.find(standsAlone) ?? parts[0] ?? "") ?? [];
  return name === undefined || id === undefined ? undefined : { name, id };
}

/** The id as the provider gets it, without the shell's quotes or a comment. */
function withoutQuoting(id: string): string {
  const [, doubleQuoted, singleQuoted] = /^(?:"(.*)"|'(.*)')$/.exec(id) ?? [];
  return doubleQuoted?.replace(/\\(["\\$])/g, "$1") ?? singleQuoted ?? id.replace(/ #.*/, "");
}

/** A row of the table that `scripts/makeImportIds.ts` writes. */
export type FormerImport = Record<"package" | "token" | "version" | "name" | "id", string>;

/** The command in the docs of an earlier release, for a resource whose docs have since lost it. */
function formerImport({ token }: Member, { name, version }: PackageInfo): FormerImport | undefined {
  const rows: readonly FormerImport[] = FORMER_IMPORTS;
  const row = rows.find((one) => one.package === name && one.token === token);
  return row && row.version.localeCompare(version, "en", { numeric: true }) < 0 ? row : undefined;
}

export interface ImportSubject {
  /** The resource, with its `importDocs`. */
  member: Member;
  types: TypeTable;
  info: PackageInfo;
}

/**
 * How to adopt an existing resource, as Markdown: its own command, the resource option, and then
 * the provider's words. Undefined for a function, component or provider, which has no id.
 */
export function importGuide(subject: ImportSubject, language: Language): string | undefined {
  const { member, info } = subject;
  const docs = member.importDocs && spellProse(member.importDocs, language, subject);
  if (member.kind !== "resource" || member.role) return docs;
  const documented = firstCommand(docs ?? "", member.token);
  if (!documented && REFUSAL.test(docs ?? "")) return docs;

  const former = documented ? undefined : formerImport(member, info);
  const { name, id } = documented ?? former ?? { name: shortName(member.name), id: '"<id>"' };
  const command = `pulumi import ${member.token} ${name} ${id}`;
  const written = languageOf(formOf(language));
  const option = WRITERS[written].importOption(
    { ...member, member, package: info },
    name,
    withoutQuoting(id),
  );
  const rest = docs
    ?.replace(fenced("sh", [`$ ${command}`]), (block, at: number) => (at === 0 ? "" : block))
    .trim();
  return [
    former &&
      `This version's docs give no import id. This one is from the docs of ${info.name} ${former.version}:`,
    !documented &&
      !former &&
      "The provider's docs give no import command. If it can be imported, put its id in this one:",
    fenced("sh", [command]),
    "Or adopt it in your program, with the `import` resource option:",
    fenced(written, option),
    rest && `### From the provider's docs\n\n${rest}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
