import semver from "semver";
import { sourceNameOf } from "../../acquire/packageNames";
import { publicLists } from "../../check/report/checkJson";
import { checkMarkdown } from "../../check/report/checkMarkdown";
import { doubtfulPlaces } from "../../check/report/outline";
import { narrowToMembers } from "../../compare/narrow/narrowComparison";
import { publicForm } from "../../compare/report/jsonReport";
import { markdownReport } from "../../compare/report/markdownReport";
import { toRows } from "../../compare/report/rows";
import { languageOf } from "../../languages/forms";
import { bySeverity, countSeverities } from "../../model/changes/change";
import { codeBlock } from "../../model/words/fences";
import { codeSpan } from "../../model/words/quote";
import { answerNotes } from "../../search/answerNotes";
import { memberIds } from "../../service/compareVersions";
import { answerFully } from "../../service/search";
import { plainAnswer, searchText } from "../run/search";
import type { Workspace } from "./Workspace";
import { type Answer, itemsWithin, MAX_CHARACTERS, textWithin } from "./answer";
import { type Asked, askedSources, versionNote, withPackage } from "./sources";

/** The number of search results, shared among the project's providers. */
const RESULTS = 20;

export async function searchTool(
  workspace: Workspace,
  asked: Asked & { query: string },
): Promise<Answer> {
  const { query } = asked;
  const { sources, pins, form } = askedSources(workspace, asked, query);
  const language = languageOf(form);
  const limit = Math.max(3, Math.floor(RESULTS / sources.length));
  const [sections, packages]: [string[], object[]] = [[], []];
  for (const source of sources) {
    const version = await workspace.service.version(source);
    const { info } = version;
    const answer = await answerFully(workspace.service, version, { query, limit });
    const lines = [...searchText(answer, info, language)];
    sections.push(
      `# ${codeSpan(`${info.name} ${info.version}`)}`,
      lines.length > 0 ? codeBlock(lines.join("\n"), "") : "Nothing matches.",
      [
        ...answerNotes(answer),
        answer.more && "There are more: add a word.",
        versionNote(info, pins),
      ]
        .filter(Boolean)
        .join(" "),
    );
    packages.push(plainAnswer(answer, info, language));
  }
  const markdown = [
    ...sections.filter(Boolean),
    "Give `show` a member, and a `path` for a field.",
  ].join("\n\n");
  return {
    markdown: textWithin(markdown, MAX_CHARACTERS, "Give a `source`, or a shorter query."),
    data: { packages: itemsWithin(packages, MAX_CHARACTERS) },
  };
}

export async function diffTool(
  workspace: Workspace,
  request: Asked & { old?: string; new?: string; only?: string[] },
): Promise<Answer> {
  const { old, only, lang } = request;
  const hint = `${request.new ?? ""} ${only?.join(" ") ?? ""}`;
  const source = old ?? request.source;
  const {
    sources: [from = ""],
    form,
  } = askedSources(workspace, { source, lang }, hint);
  const older = await workspace.service.version(from);
  const { new: to = "latest" } = request;
  const isBare = to === "latest" || semver.valid(to) !== null;
  const newer = await workspace.service.version(isBare ? `${sourceNameOf(older.info)}@${to}` : to);
  const language = languageOf(form);
  const whole = await workspace.service.comparison(older, newer, language);
  const comparison = only?.length ? narrowToMembers(whole, memberIds(only, [older, newer])) : whole;

  const howToSeeAll =
    "Name members in `only` to see all their changes, or use `check` for the project's own lines.";
  const worstFirst = comparison.changes
    .filter(({ severity }) => severity !== "docs")
    .sort(bySeverity);
  const changes = itemsWithin(
    worstFirst.slice(0, 100).map((change) => publicForm(change, language)),
    MAX_CHARACTERS - 500,
  );
  return {
    markdown: markdownReport(comparison, { limit: MAX_CHARACTERS - 2000, howToSeeAll }),
    data: {
      ...{ package: comparison.package, from: comparison.from, to: comparison.to },
      totals: countSeverities(toRows(comparison.changes)),
      changes,
      changesLeftOut: comparison.changes.length - changes.length,
    },
  };
}

export async function checkTool(
  workspace: Workspace,
  { to = [], source }: { to?: string[]; source?: string },
): Promise<Answer> {
  const { pins } = workspace.defaults();
  const named = (texts: string[]): string[] => texts.map((text) => withPackage(text, pins));
  const check = await workspace.current.check({
    from: named(source ? [source] : []),
    to: named(to),
  });
  const lists = publicLists({ ...check, unread: doubtfulPlaces(check) });
  const findings = itemsWithin(lists.findings, MAX_CHARACTERS / 2);
  const unread = itemsWithin(lists.unread, MAX_CHARACTERS / 5);
  return {
    markdown: textWithin(
      checkMarkdown(check),
      MAX_CHARACTERS,
      "Mend these and ask again, or run `fieldguide check`.",
    ),
    data: {
      verdict: check.verdict,
      projects: itemsWithin(lists.projects, MAX_CHARACTERS / 10),
      packages: itemsWithin(lists.packages, MAX_CHARACTERS / 8),
      findings,
      findingsLeftOut: check.findings.length - findings.length,
      unread,
      unreadLeftOut: check.unread.length - unread.length,
    },
  };
}
