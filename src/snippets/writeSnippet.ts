import { FORMS, languageOf } from "../languages/forms";
import { spellPath } from "../languages/names";
import { NAMING } from "../languages/naming";
import { WRITERS } from "../languages/writers";
import type { Language } from "../model/language";
import type { Member } from "../model/member";
import type { Package } from "../model/package";
import { brokenRuleMessage } from "../model/rules/brokenRules";
import { typeTable } from "../model/types";
import { Untranslatable } from "../program/tree";
import { SnippetBuilder } from "./SnippetBuilder";
import type { SnippetRequest, SnippetSubject } from "./snippetRequest";
import { chooseAllValues } from "./values/chooseAllValues";
import { chooseWithinRules } from "./values/chooseWithinRules";
import { resolvePaths, type ResolvedPaths } from "./values/resolvePaths";
import { rankedFor, usageByPath } from "./values/typicalFields";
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

export interface Snippet {
  code: string;
  /** Where the program falls short of what was asked. Each is a comment in it too. */
  notes: string[];
}

function chooseEntries(
  request: SnippetRequest,
  paths: ResolvedPaths,
  notes: Set<string>,
): { entries: ChosenInput[]; shortfalls: string[] } {
  const { member, types, info, fields, typical } = request;
  const language = languageOf(request.form);
  const usage = request.usage && usageByPath(request.usage);
  const subject = { member, types, knows: info.knows, language, usage };
  if (fields === "all") {
    const { entries, cut, depth } = chooseAllValues(subject);
    if (cut) {
      notes.add(`Too large to show whole: optional fields stop at level ${depth}.`);
      notes.add('Choose a field under a "Stopped here" to go deeper.');
    }
    return { entries, shortfalls: [] };
  }
  if (typical && !usage?.all.length) notes.add("No example shows what is typical here.");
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
  const { member, types, fields, form, read = [] } = request;
  const { language, usesClasses = false } = FORMS[form];
  const paths = resolvePaths(member, types, {
    set: typeof fields === "string" ? [] : fields,
    read,
  });
  const notes = new Set(warningsAbout(member, language));
  const { entries, shortfalls } = chooseEntries(request, paths, notes);
  const comments = [...new Set([...notes, ...shortfalls])];
  const program = new SnippetBuilder(request).build(entries, paths.reads, comments);
  const { print, lexicon } = WRITERS[language];
  try {
    return { code: print(program, usesClasses).code, notes: shortfalls };
  } catch (error) {
    if (!(error instanceof Untranslatable)) throw error;
    const note = `There is no such program in ${NAMING[language].title}, because ${error.message}.`;
    return { code: `${lexicon.comment(note)}\n`, notes: [note] };
  }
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
