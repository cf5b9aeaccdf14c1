import { spellPath } from "../../languages/names";
import {
  breaksIfRead,
  bySeverity,
  countSeverities,
  SEVERITIES,
  type Severity,
  type SeverityCounts,
} from "../../model/changes/change";
import type { Comparison, Link, Narrowing } from "../../model/changes/comparison";
import { BASE_LANGUAGE, type Language } from "../../model/language";
import { codeSpan, quote, quoteList } from "../../model/words/quote";
import { lowerFirst, plural, withCommas } from "../../model/words/text";
import { isUpgrade } from "../versionSpan";
import { groupRows, toRows, type Fold, type Row, type RowGroups } from "./rows";

export const BEHAVIOUR_CAVEAT =
  "A schema does not show changes of behaviour. Read the provider's release notes too, and run a preview.";

export type SectionName = Severity | "direct" | "ifRead";

/** In the order in which they are listed. */
const SECTION_TITLES: Record<SectionName, string> = {
  direct: "Affects your stack directly",
  breaking: "Breaking",
  ifRead: "Only if you read this output",
  risky: "Risky",
  safe: "Safe",
  docs: "Docs",
};

export interface Section extends RowGroups {
  name: SectionName;
  title: string;
  count: number;
}

/** The content of every report, in order. Notes are marked up as a change's message is. */
export interface Outline {
  counts: SeverityCounts;
  summary: string;
  notes: string[];
  sections: Section[];
  links: Link[];
  language: Language;
}

/** Semantic versioning promises nothing before 1.0.0, nor for going back. */
export function breaksWithinMajor(from: string, to: string, counts: SeverityCounts): boolean {
  const major = parseInt(from);
  const breaks = counts.breaking > (counts.ifRead ?? 0);
  return breaks && major > 0 && major === parseInt(to) && isUpgrade(from, to);
}

/** The summary names any scope, so that an empty report is not taken for an unchanged version. */
export function summaryOf(counts: SeverityCounts, scope?: Narrowing): string {
  if (counts.breaking + counts.risky + counts.safe > 0) {
    const aside = counts.ifRead ? ` (${withCommas(counts.ifRead)} only if an output is read)` : "";
    return SEVERITIES.map(
      (name) => `${withCommas(counts[name])} ${name}${name === "breaking" ? aside : ""}`,
    ).join(", ");
  }
  const docs = counts.docs > 0 ? `; ${plural(counts.docs, "docs change")}` : "";
  if (!scope?.elsewhere) return `No schema change${docs}`;
  const subject = scope.stack ? "this stack" : "these members";
  return `Nothing that concerns ${subject} (${plural(scope.elsewhere, "schema change")} elsewhere)${docs}`;
}

/** Warns where the stack uses another version than the old one, as changes may then be missed. */
export function otherVersionNote({ from, scope }: Comparison): string | undefined {
  const others = scope?.stack?.versions.filter((version) => version !== from) ?? [];
  if (others.length === 0) return undefined;
  return `The stack uses version ${others.join(" and ")}, but this compares from ${codeSpan(from)}.`;
}

function handWrittenNote({ handWritten }: Comparison): string | undefined {
  if (handWritten.length === 0) return undefined;
  return `The SDK's hand-written code is not compared: ${quoteList(handWritten)}.`;
}

export function mixedSdksNote({ evidence }: Comparison): string | undefined {
  if (!evidence.onlyTypeScript) return undefined;
  return "One version is a Python SDK, so docs, and what only TypeScript declares, are not compared.";
}

export function scopeNotes({ members, stack }: Narrowing): string[] {
  const names = quoteList(members.map(({ member }) => member));
  if (!stack) return [`Only ${names}.`];
  const resources = members.reduce((sum, { urns }) => sum + urns.length, 0);
  const types = plural(members.length, "type");
  const what = resources > 0 ? `${plural(resources, "resource")} of ${types}` : types;
  const limit = stack.knowsInputs
    ? "A stack export does not show which functions the program calls, or which outputs it reads."
    : "A list of tokens or URNs does not show which inputs are set.";
  return [
    members.length === 0
      ? "The stack has no resources of this package."
      : `Only what ${stack.onlyDirect ? "directly affects" : "concerns"} the stack's ${what}. ${limit}`,
    ...(stack.unknown.length > 0 ? [`In neither version: ${quoteList(stack.unknown)}.`] : []),
    ...(stack.unknownAtLines.length > 0
      ? [
          `A type that neither version has is named on line ${stack.unknownAtLines.slice(0, 8).join(", ")}.`,
        ]
      : []),
  ];
}

function sectionOf(row: Row): SectionName {
  return row.direct ? "direct" : breaksIfRead(row) ? "ifRead" : row.severity;
}

export function sectionsOf(rows: readonly Row[]): Section[] {
  const hasDirect = rows.some(({ direct }) => direct);
  return (Object.keys(SECTION_TITLES) as SectionName[]).flatMap((name) => {
    const own = rows.filter((row) => sectionOf(row) === name).sort(bySeverity);
    const title =
      hasDirect && name !== "direct"
        ? `Also on these types: ${lowerFirst(SECTION_TITLES[name])}`
        : SECTION_TITLES[name];
    return own.length === 0 ? [] : { name, title, count: own.length, ...groupRows(own) };
  });
}

/** "`deletionPolicy` on 818 resources" */
export function foldTitle({ name, members, count }: Fold, language: Language): string {
  const kinds = new Set(members.map(({ sample }) => sample.memberKind));
  const where = plural(members.length, kinds.size === 1 ? [...kinds].join() : "member");
  return `${name === undefined ? plural(count, "field") : codeSpan(spellPath(name, language))} on ${where}`;
}

export function outlineReport(comparison: Comparison): Outline {
  const { from, to, changes, scope, filter, links, evidence } = comparison;
  const rows = toRows(changes);
  const counts = countSeverities(rows);
  const notes = [
    otherVersionNote(comparison),
    ...(scope ? scopeNotes(scope) : []),
    handWrittenNote(comparison),
    mixedSdksNote(comparison),
  ].filter((note) => note !== undefined);
  if (filter !== undefined) {
    const pairs = Object.entries(filter).map(([name, value]) => `${name}=${value}`);
    notes.push(`Only the changes that match the filter ${quote(pairs.join("&"))}.`);
  }
  if (breaksWithinMajor(from, to, counts)) {
    notes.unshift("These breaking changes come within one major version.");
  }
  // There are thousands of docs changes, so they are listed only where a filter leaves nothing else.
  const ofSchema = rows.filter(({ severity }) => severity !== "docs");
  const isFilteredOut = filter !== undefined && ofSchema.length === 0;
  const sections = sectionsOf(isFilteredOut ? rows : ofSchema);
  const leftOver =
    rows.length > 0 ? plural(rows.length, "docs change") : "No change matches the filter";
  const summary = isFilteredOut ? leftOver : summaryOf(counts, scope);
  return {
    counts,
    summary,
    notes,
    sections,
    links,
    language: evidence.language ?? BASE_LANGUAGE,
  };
}
