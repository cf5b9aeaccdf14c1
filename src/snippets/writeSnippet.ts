import { FORMS, languageOf } from "../languages/forms";
import { spellPath } from "../languages/names";
import { NAMING } from "../languages/naming";
import { WRITERS } from "../languages/writers";
import type { UsageLookup } from "../model/exampleUsage";
import type { Language } from "../model/language";
import type { Member } from "../model/member";
import type { Package } from "../model/package";
import { brokenRuleMessage } from "../model/rules/brokenRules";
import { typeTable } from "../model/types";
import { quote } from "../model/words/quote";
import { Untranslatable } from "../program/tree";
import { SnippetBuilder } from "./SnippetBuilder";
import type { SnippetRequest, SnippetSubject } from "./snippetRequest";
import { misfitsAmong } from "./typical/companions";
import { Examples } from "./typical/Examples";
import { chooseAllValues } from "./values/chooseAllValues";
import { chooseWithinRules } from "./values/chooseWithinRules";
import { resolvePaths, type ResolvedPaths } from "./values/resolvePaths";
import type { ChosenInput } from "./values/value";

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

/** Where a program falls short of what was asked. */
export interface Shortfall {
  /** One sentence, with names as Markdown code spans. */
  message: string;
  /** The addresses of the inputs that the shortfall concerns. */
  paths: string[];
  /** The field belongs with another value of a choice, so changing that choice should remove it. */
  isMisfit?: boolean;
}

export interface Snippet {
  code: string;
  shortfalls: Shortfall[];
  /** The messages of the shortfalls. Each is a comment in the code too. */
  notes: string[];
  inputs: ChosenInput[];
  /** The members that `create` asks for. Until `findMember` gives one, its placeholder stays. */
  referred: string[];
}

function chooseEntries(
  request: SnippetRequest,
  { picks, unreadable }: ResolvedPaths,
  remarks: Set<string>,
): { entries: ChosenInput[]; shortfalls: Shortfall[] } {
  const { member, types, info, fields, typical } = request;
  const language = languageOf(request.form);
  const examples = new Examples(request.usage, types);
  const subject = { member, types, knows: info.knows, language, examples };
  if (fields === "all") {
    const { entries, cut, depth } = chooseAllValues(subject);
    if (cut) {
      remarks.add(`Too large to show whole: optional fields stop at level ${depth}.`);
      remarks.add('Choose a field under a "Stopped here" to go deeper.');
    }
    return { entries, shortfalls: [] };
  }
  if (typical && examples.all.length === 0) remarks.add("No example shows what is typical here.");
  const { entries, displaced, broken, gaveWay } = chooseWithinRules(
    { ...subject, picks, optionalDepth: 0 },
    typical,
  );
  const spell = (path: string): string => spellPath(path, language);
  const named = (path: string): string => quote(spell(path));
  for (const [path, winner] of gaveWay)
    remarks.add(`${named(path)} is left out, as it conflicts with ${named(winner)}.`);
  const about = (path: string, message: string): Shortfall => ({ message, paths: [path] });
  const shortfalls = [
    ...unreadable.map((path) => about(path, `Output-only, and not among the outputs: ${path}.`)),
    ...displaced.map((path) =>
      about(path, `Left out, as it belongs to another option of a union: ${path}.`),
    ),
    ...broken.map((fault) => ({
      message: `${fault.isFromDocs ? "The docs advise against this" : "The provider will refuse this"}: ${brokenRuleMessage(fault, spell)}`,
      paths: fault.paths,
    })),
    ...misfitsAmong(
      picks.filter(({ address, path }) => address === path),
      examples,
    ).map(({ path, choice, belongsWith }) => ({
      ...about(
        path,
        `The docs and examples have ${named(path)} only with a ${named(choice)} of ${belongsWith}.`,
      ),
      isMisfit: true,
    })),
  ];
  return { entries, shortfalls };
}

/** A complete program for one member, laid out as its language's formatter would leave it. */
export function writeSnippet(request: SnippetRequest): Snippet {
  const { member, types, fields, form, read = [], create = [] } = request;
  const { language, usesClasses = false } = FORMS[form];
  const set = typeof fields === "string" ? create : [...fields, ...create];
  const paths = resolvePaths(member, types, { set, read });
  const remarks = new Set(warningsAbout(member, language));
  const { entries, shortfalls } = chooseEntries(request, paths, remarks);
  const toCreate = resolvePaths(member, types, { set: create, read: [] }).picks.map(
    ({ address }) => address,
  );
  const builder = new SnippetBuilder(request, new Set(toCreate));
  const comments = [...remarks];
  const program = builder.build(entries, paths.reads, comments);
  for (const path of toCreate.filter((one) => !builder.created.has(one))) {
    const message = `Nothing is created for ${quote(spellPath(path, language))}, as it has no reference to another member's text output.`;
    shortfalls.push({ message, paths: [path] });
  }
  const notes = [...new Set(shortfalls.map(({ message }) => message))];
  comments.push(...notes);
  const { print, lexicon } = WRITERS[language];
  const parts = { inputs: entries, referred: [...builder.referred] };
  try {
    return { code: print(program, usesClasses).code, shortfalls, notes, ...parts };
  } catch (error) {
    if (!(error instanceof Untranslatable)) throw error;
    const message = `There is no such program in ${NAMING[language].title}, because ${error.message}.`;
    const code = `${lexicon.comment(message)}\n`;
    return { code, shortfalls: [{ message, paths: [] }], notes: [message], ...parts };
  }
}

type MemberOptions = Pick<SnippetRequest, "form" | "fields" | "typical" | "create">;

/** Writes snippets for the members of a package, and for their methods. */
export function snippetWriter(
  pkg: Package,
  usageOf: UsageLookup = () => undefined,
): (member: Member, options: MemberOptions) => Snippet {
  const types = typeTable(pkg.types);
  const members = new Map(pkg.members.map((member) => [member.id, member]));
  const subjectOf = (member: Member): SnippetSubject => ({
    member,
    types,
    usage: usageOf(member.id),
  });
  const findMember = (id: string): SnippetSubject | undefined => {
    const member = members.get(id);
    return member && subjectOf(member);
  };
  return (member, options) =>
    writeSnippet({ ...subjectOf(member), info: pkg, findMember, ...options });
}
