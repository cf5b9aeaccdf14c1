import { FORMS, lacksTypes, type SnippetForm } from "../../languages/forms";
import { spellProse } from "../../languages/spellProse";
import { childNodes, rootNodes } from "../../model/fieldTree";
import type { Language } from "../../model/language";
import type { Dating } from "../../model/rules/lifetimes";
import { SIDES } from "../../model/types";
import { registryLinks, type RegistryLink } from "../../model/words/registryLinks";
import { quirksOf } from "../../read/quirks";
import type { ShownExample } from "../../snippets/examples/exampleAsWritten";
import { showExample } from "../../snippets/examples/showExample";
import { importGuide } from "../../snippets/importGuide";
import { factsOf, type Fact } from "./facts";
import { descriptionOf, fieldRow } from "./fieldRow";
import { examplesOf, fieldsWithin, type Beneath, type Shown } from "./subject";

export interface ShowLimits {
  /** Nested fields are listed as deep as this many rows allow. */
  rows: number;
  examples: number;
}

/** The content shown for a member or a field, before it takes the form of text or JSON. */
export interface Showing {
  subject: Shown;
  language: Language;
  /** Markdown, as is `importGuide`. */
  description: string | undefined;
  facts: Fact[];
  beneath: Beneath;
  examples: ShownExample[];
  moreExamples: number;
  importGuide: string | undefined;
  links: RegistryLink[];
}

export function showingOf(subject: Shown, form: SnippetForm, limits: ShowLimits): Showing {
  const { member, node, types, info } = subject;
  const { language, usesClasses } = FORMS[form];
  const roots = node ? childNodes(node, types) : SIDES.flatMap((side) => rootNodes(member, side));
  const examples = examplesOf(subject);
  const classes = usesClasses ?? lacksTypes(form, info.sdk);
  return {
    subject,
    language,
    description: node
      ? descriptionOf(node, subject, language)
      : member.description && spellProse(member.description, language, subject),
    facts: factsOf(subject, language),
    beneath: fieldsWithin(roots, types, limits.rows),
    examples: examples
      .slice(0, limits.examples)
      .map((example) => showExample(example, { language, classes }, { ...subject, quirksOf })),
    moreExamples: Math.max(0, examples.length - limits.examples),
    importGuide: node ? undefined : importGuide(subject, language),
    links: registryLinks(member, info),
  };
}

/** The release of a dating, or null where only a span is known. */
function exactly(dating: Dating | undefined): string | null {
  return dating && dating.after === undefined ? dating.release : null;
}

/** What `show --format json` prints. */
export function plainShowing(showing: Showing): Record<string, unknown> {
  const { subject, language, beneath } = showing;
  const { info, member, node, dates } = subject;
  return {
    package: info.name,
    version: info.version,
    token: member.token,
    member: member.id,
    kind: member.kind,
    path: node?.path ?? null,
    description: showing.description ?? null,
    field: node ? fieldRow(node, subject, language) : null,
    addedIn: exactly(dates.added),
    deprecatedIn:
      (node?.field ?? member).deprecated === undefined ? null : exactly(dates.deprecated),
    facts: showing.facts,
    fields: beneath.nodes.map((each) => fieldRow(each, subject, language)),
    goesDeeper: beneath.goesDeeper,
    examples: showing.examples.flatMap(
      ({ title = "Example", language: shown, passages, translated }) =>
        passages.flatMap(({ code, undeclared = [] }) =>
          code === undefined ? [] : { title, language: shown, code, translated, undeclared },
        ),
    ),
    import: showing.importGuide ?? null,
    links: showing.links,
  };
}
