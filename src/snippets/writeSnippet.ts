import { memberName, spellPath } from "../languages/names";
import { NAMING } from "../languages/naming";
import type { Language } from "../model/language";
import type { Member } from "../model/member";
import type { Package } from "../model/package";
import { brokenRuleMessage } from "../model/rules/brokenRules";
import { typeTable } from "../model/types";
import { commentLine } from "./code/literals";
import { shortName } from "./code/Names";
import { Program } from "./Program";
import type { SnippetRequest, SnippetSubject } from "./snippetRequest";
import { chooseAllValues } from "./values/chooseAllValues";
import { chooseWithinRules } from "./values/chooseWithinRules";
import { resolvePaths, type ResolvedPaths } from "./values/resolvePaths";
import { rankedFor, usageByPath } from "./values/typicalFields";
import type { Entry } from "./values/value";

/** `getBucket` gives `bucket`. Python's name has the breaks between words. */
function nameFor(member: Member): string {
  return shortName(memberName(member, "python").replace(/^get_/, ""));
}

function warningsAbout({ id, deprecated, overlay }: Member, language: Language): string[] {
  const sdk = NAMING[language].schemaKey;
  const absent = overlay?.languages?.length && !overlay.languages.includes(sdk);
  return [
    ...(deprecated === undefined ? [] : [`Deprecated: ${id}.`]),
    ...(absent ? [`The ${sdk} SDK does not have ${id}.`] : []),
    ...(overlay && !absent
      ? ["This is written by hand in each SDK, so its arguments may differ."]
      : []),
  ];
}

export interface Snippet {
  code: string;
  /** Where the program falls short of what was asked. Each is a comment in it too. */
  notes: string[];
}

function chooseEntries(
  request: SnippetRequest,
  paths: ResolvedPaths,
  program: Program,
): { entries: Entry[]; shortfalls: string[] } {
  const { member, types, info, fields, typical } = request;
  const { language } = program.dialect;
  const usage = request.usage && usageByPath(request.usage);
  const subject = { member, types, knows: info.knows, language, usage };
  if (fields === "all") {
    const { entries, cut, depth } = chooseAllValues(subject);
    if (cut) {
      program.notes.add(`Too large to show whole: optional fields stop at level ${depth}.`);
      program.notes.add('Choose a field under a "Stopped here" to go deeper.');
    }
    return { entries, shortfalls: [] };
  }
  if (typical && !usage?.all.length) program.notes.add("No example shows what is typical here.");
  const { picks } = paths;
  const ranked = typical && usage ? rankedFor(picks, usage) : usage;
  const choice = { ...subject, usage: ranked, picks, optionalDepth: 0 };
  const { entries, displaced, broken } = chooseWithinRules(choice, typical);
  const spell = (path: string): string => spellPath(path, language);
  const shortfalls = [
    ...paths.unreadable.map((path) => `Output-only, and not among the outputs: ${path}.`),
    ...displaced.map((path) => `Left out, as it belongs to another option of a union: ${path}.`),
    ...broken.map((fault) => `The provider will refuse this: ${brokenRuleMessage(fault, spell)}`),
  ];
  return { entries, shortfalls };
}

/** A complete program for one member, laid out as Prettier or Black would leave it. */
export function writeSnippet(request: SnippetRequest): Snippet {
  const { member, types, fields, read = [] } = request;
  const program = new Program(request);
  const { dialect, writing, notes } = program;
  const { names } = writing;
  const paths = resolvePaths(member, types, {
    set: typeof fields === "string" ? [] : fields,
    read,
  });
  for (const warning of warningsAbout(member, dialect.language)) notes.add(warning);
  const { entries, shortfalls } = chooseEntries(request, paths, program);
  for (const shortfall of shortfalls) notes.add(shortfall);

  const name = nameFor(member);
  const variable = names.variable(name, member.kind === "resource" ? "resource" : "result");
  const invocation = dialect.invocation(member, name, entries, writing);
  const hasResult = member.kind === "resource" || member.outputs.length > 0 || member.returns;
  const main = dialect.statement(invocation, hasResult ? variable : undefined);
  const exports = paths.reads.flatMap((node) =>
    dialect.readOutput(member, variable, node, writing),
  );

  const blocks = [
    names.importLines(),
    names.usesConfig ? dialect.statement(dialect.config, "config") : [],
    ...program.dependencies,
    [...[...notes].map((note) => commentLine(note, dialect.language)), ...main],
    exports,
  ];
  const code = blocks.flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n");
  return { code: `${code.replace(/\n{4,}/g, "\n\n\n")}\n`, notes: shortfalls };
}

type MemberOptions = Pick<SnippetRequest, "form" | "fields" | "typical" | "usage">;

/** Writes snippets for the members, and the methods, of a package that is loaded whole. */
export function snippetWriter(pkg: Package): (member: Member, options: MemberOptions) => Snippet {
  const types = typeTable(pkg.types);
  const members = new Map(pkg.members.map((member) => [member.id, member]));
  const findResource = (id: string): SnippetSubject | undefined => {
    const member = members.get(id);
    return member && { member, types };
  };
  return (member, options) => writeSnippet({ member, types, info: pkg, findResource, ...options });
}
