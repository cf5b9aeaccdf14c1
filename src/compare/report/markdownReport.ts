import { messageOf } from "../../languages/messageOf";
import { spellPath } from "../../languages/names";
import type { Comparison } from "../../model/changes/comparison";
import type { Language } from "../../model/language";
import { groupBy } from "../../model/plainData";
import { codeSpan, quoteList } from "../../model/words/quote";
import { plural, withCommas } from "../../model/words/text";
import { BEHAVIOUR_CAVEAT, foldTitle, outlineReport, type Section } from "./outlineReport";
import { ownerName, reachNote, sidesLabel, type Fold, type MemberRows, type Row } from "./rows";

/** GitHub refuses a comment of over 65,536 characters. This leaves a workflow room for a few lines. */
export const COMMENT_LIMIT = 65_000;

export interface MarkdownOptions {
  /** The most characters that the report may have, beyond its summary. `Infinity` cuts nothing. */
  limit?: number;
  /** A sentence to follow the count of what was left out. */
  howToSeeAll?: string;
}

interface Style {
  language: Language;
  withUrns: boolean;
  isWhole: boolean;
}

interface Line {
  text: string;
  /** How many changes the line stands for. */
  count: number;
}

/** In a table a bar ends the cell even within a code span, and backslashes would undo its escape. */
const tableLine = (cells: string[]): string =>
  `| ${cells.map((cell) => cell.replace(/\\*\|/g, "\\|")).join(" | ")} |`;

const link = (text: string, url: string): string =>
  `[${text}](${url.replace(/[^\w:/.#?=&%~+-]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)})`;

const listAll = (texts: string[]): string => texts.map(codeSpan).join(", ");

function lineOf(cells: string[], rows: Row[], { withUrns, isWhole }: Style): Line {
  const urns = [...new Set(rows.flatMap((row) => row.urns ?? []))];
  const resources = withUrns ? [isWhole ? listAll(urns) : quoteList(urns)] : [];
  return { text: tableLine([...cells, ...resources]), count: rows.length };
}

function changeText(row: Row, { language }: Style): string {
  const notes = [reachNote(row), row.guide && link("guide", row.guide)].filter(Boolean);
  const severity = row.direct ? `**${row.severity}**: ` : "";
  return severity + messageOf(row, language) + notes.map((note) => ` (${note})`).join("");
}

const pathsOf = (rows: Row[], { language }: Style): string =>
  listAll([
    ...new Set(rows.flatMap((row) => (row.sides.length > 0 ? spellPath(row.path, language) : []))),
  ]);

function rowLine(row: Row, style: Style): Line {
  const field = row.sides.length === 0 ? "" : `${pathsOf([row], style)} (${sidesLabel(row)})`;
  const owner = codeSpan(ownerName(row, style.language));
  return lineOf([owner, field, changeText(row, style)], [row], style);
}

/** Lists every place of a fold that the reader must act on. Any other fold is one line. */
function foldLines(fold: Fold, style: Style): Line[] {
  const { sample, members } = fold;
  const [sides, change] = [`(${sidesLabel(sample)})`, changeText(sample, style)];
  const ownerOf = (member: MemberRows): string => ownerName(member.sample, style.language);
  if (sample.severity === "breaking") {
    return members.map((member) => {
      const cells = [codeSpan(ownerOf(member)), `${pathsOf(member.rows, style)} ${sides}`, change];
      return lineOf(cells, member.rows, style);
    });
  }
  const owners = style.isWhole
    ? members.map((one) => `${codeSpan(ownerOf(one))} (${pathsOf(one.rows, style)})`).join(", ")
    : quoteList(members.map(ownerOf));
  const rows = members.flatMap((member) => member.rows);
  return [lineOf([owners, `${foldTitle(fold, style.language)} ${sides}`, change], rows, style)];
}

function fullLines({ folds, members }: Section, style: Style): Line[] {
  return [
    ...folds.flatMap((fold) => foldLines(fold, style)),
    ...members.flatMap(({ rows }) => rows.map((row) => rowLine(row, style))),
  ];
}

/** One line for each member and kind of change: it still names every field, in far less room. */
function terseLines({ folds, members }: Section, style: Style): Line[] {
  const rows = [...members, ...folds.flatMap((fold) => fold.members)].flatMap((one) => one.rows);
  const keyOf = (row: Row): string =>
    `${row.severity} ${row.kind} ${ownerName(row, style.language)}`;
  return [...groupBy(rows, keyOf).values()].map((alike) => {
    const [first] = alike;
    const kind = `${first.direct ? `**${first.severity}**: ` : ""}${first.kind.replaceAll("-", " ")}`;
    return lineOf(
      [codeSpan(ownerName(first, style.language)), pathsOf(alike, style), kind],
      alike,
      style,
    );
  });
}

const lengthOf = (lines: Line[]): number =>
  lines.reduce((sum, { text }) => sum + text.length + 1, 0);

function sectionText(section: Section, lines: Line[], style: Style, howToSeeAll: string): string {
  const heads = ["Member", "Field", "Change", ...(style.withUrns ? ["Resources"] : [])];
  const table = [
    tableLine(heads),
    tableLine(heads.map(() => "---")),
    ...lines.map(({ text }) => text),
  ];
  const left = lines.reduce((rest, { count }) => rest - count, section.count);
  const body = [
    ...(lines.length > 0 ? [table.join("\n")] : []),
    ...(left > 0 ? [`${plural(left, "more change")} left out for room. ${howToSeeAll}`] : []),
  ].join("\n\n");
  const title = `${section.title} (${withCommas(section.count)})`;
  return section.name === "safe"
    ? `<details>\n<summary>${title}</summary>\n\n${body}\n\n</details>`
    : `### ${title}\n\n${body}`;
}

const MUST_BE_WHOLE = new Set<Section["name"]>(["direct", "breaking", "ifRead"]);

/** The lines of each section that fit. Once one is cut, the milder ones are only counted. */
function fitSections(sections: Section[], style: Style, room: number): Line[][] {
  const full = sections.map((section) => fullLines(section, style));
  const needed = full.filter((_, at) => MUST_BE_WHOLE.has(sections[at]?.name ?? "docs")).flat();
  const isTight = lengthOf(needed) > room;
  return sections.map((section, at) => {
    const lines =
      isTight && MUST_BE_WHOLE.has(section.name) ? terseLines(section, style) : full[at];
    return (lines ?? []).filter(({ text }) => (room -= text.length + 1) >= 0);
  });
}

/**
 * A report that fits a pull request, or else `limit`. The worst changes come first, and in full.
 */
export function markdownReport(comparison: Comparison, options: MarkdownOptions = {}): string {
  const { limit = COMMENT_LIMIT, howToSeeAll = "The JSON report has them all." } = options;
  const { summary, notes, links, sections, language } = outlineReport(comparison);
  const [name, from, to] = [comparison.package, comparison.from, comparison.to].map(codeSpan);
  const withUrns = comparison.changes.some(({ urns }) => urns);
  const style = { language, withUrns, isWhole: limit === Infinity };
  const assemble = (lines: Line[][]): string =>
    `${[
      `## ${name} ${from} → ${to}`,
      `**${summary}**`,
      ...notes,
      ...sections.map((section, at) => sectionText(section, lines[at] ?? [], style, howToSeeAll)),
      `_${BEHAVIOUR_CAVEAT}_`,
      ...(links.length > 0 ? [links.map(({ title, url }) => link(title, url)).join(" · ")] : []),
    ].join("\n\n")}\n`;
  // Measures the report without its changes, by putting one empty line in each table.
  const frame = assemble(sections.map(() => [{ text: "", count: 0 }])).length;
  return assemble(fitSections(sections, style, limit - frame));
}
