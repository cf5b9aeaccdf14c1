import { LANGUAGES, type Language } from "../model/languages";
import type { Member } from "../model/member";
import type { Package } from "../model/package";
import { typeTable } from "../model/types";
import { commentLine } from "./code/literals";
import { shortName } from "./code/Names";
import { Program } from "./Program";
import type { SnippetForm, SnippetRequest, SnippetSubject } from "./snippetRequest";
import { chooseAllValues } from "./values/chooseAllValues";
import { chooseValues } from "./values/chooseValues";
import { resolvePaths, type ResolvedPaths } from "./values/resolvePaths";
import type { Entry } from "./values/value";

/** `getBucket` gives `bucket`. */
function nameFor({ kind, name }: Pick<Member, "kind" | "name">): string {
  return shortName(kind === "function" ? name.replace(/^get(?=[A-Z])/, "") : name);
}

function warningsAbout({ id, deprecated, overlay }: Member, language: Language): string[] {
  const sdk = LANGUAGES[language].schemaKey;
  const absent = overlay?.languages?.length && !overlay.languages.includes(sdk);
  return [
    ...(deprecated === undefined ? [] : [`Deprecated: ${id}.`]),
    ...(absent ? [`The ${sdk} SDK does not have ${id}.`] : []),
    ...(overlay && !absent
      ? ["This is written by hand in each SDK, so its arguments may differ."]
      : []),
  ];
}

function chooseEntries(request: SnippetRequest, paths: ResolvedPaths, program: Program): Entry[] {
  const { member, types, info, fields } = request;
  const subject = { member, types, knows: info.knows, language: program.dialect.language };
  if (fields === "all") {
    const { entries, cut, depth } = chooseAllValues(subject);
    if (cut) {
      program.notes.add(`Too large to show whole: optional fields stop at level ${depth}.`);
      program.notes.add('Choose a field under a "Stopped here" to go deeper.');
    }
    return entries;
  }
  const { entries, displaced } = chooseValues({ ...subject, picks: paths.picks, optionalDepth: 0 });
  for (const path of displaced) {
    program.notes.add(`Left out, as it belongs to another option of a union: ${path}.`);
  }
  return entries;
}

/** A complete program for one resource or function, laid out as Prettier or Black would leave it. */
export function writeSnippet(request: SnippetRequest): string {
  const { member, types, fields, read = [] } = request;
  const program = new Program(request);
  const { dialect, writing, notes } = program;
  const { names } = writing;
  const paths = resolvePaths(member, types, {
    set: typeof fields === "string" ? [] : fields,
    read,
  });
  for (const warning of warningsAbout(member, dialect.language)) notes.add(warning);
  for (const path of paths.unreadable)
    notes.add(`Output-only, and not among the outputs: ${path}.`);

  const name = nameFor(member);
  const variable = names.variable(name, member.kind === "resource" ? "resource" : "result");
  const invocation = dialect.invocation(
    member,
    name,
    chooseEntries(request, paths, program),
    writing,
  );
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
  return `${code.replace(/\n{4,}/g, "\n\n\n")}\n`;
}

type WriteMember = (member: Member, form: SnippetForm, fields: SnippetRequest["fields"]) => string;

/** Writes snippets for the members of a package that is loaded whole. */
export function snippetWriter(pkg: Package): WriteMember {
  const types = typeTable(pkg.types);
  const members = new Map(pkg.members.map((member) => [member.id, member]));
  const findResource = (id: string): SnippetSubject | undefined => {
    const member = members.get(id);
    return member && { member, types };
  };
  return (member, form, fields) =>
    writeSnippet({ member, types, info: pkg, form, fields, findResource });
}
