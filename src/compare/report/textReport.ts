import { messageOf } from "../../languages/messageOf";
import { spellPath } from "../../languages/names";
import type { Comparison } from "../../model/changes/comparison";
import type { Language } from "../../model/language";
import { printable } from "../../model/words/quote";
import { withCommas } from "../../model/words/text";
import { BEHAVIOUR_CAVEAT, foldTitle, outlineReport, type SectionName } from "./outlineReport";
import { ownerName, reachNote, sidesLabel, type Fold, type MemberRows, type Row } from "./rows";

/** Colours a piece of a line, where the output is a terminal. */
export type Paint = (role: SectionName | "name" | "aside", text: string) => string;

interface Style {
  paint: Paint;
  language: Language;
}

function rowLines(row: Row, style: Style): string[] {
  const { paint, language } = style;
  const field = row.sides.length === 0 ? "" : `${printable(spellPath(row.path, language))} `;
  const sides = row.sides.length === 0 ? "" : `${paint("aside", `(${sidesLabel(row)})`)}: `;
  const severity = row.direct ? `${paint(row.severity, `[${row.severity}]`)} ` : "";
  const reach = reachNote(row);
  const urns = row.direct ? (row.urns ?? []) : [];
  return [
    `    ${severity}${field}${sides}${messageOf(row, language)}${reach && paint("aside", ` (${reach})`)}`,
    ...[...(row.guide ? [row.guide] : []), ...urns].map(
      (text) => `      ${paint("aside", printable(text))}`,
    ),
  ];
}

function memberLines({ sample, rows }: MemberRows, style: Style): string[] {
  const { paint, language } = style;
  const name = paint("name", printable(ownerName(sample, language)));
  if (rows.length === 1 && sample.sides.length === 0 && !sample.urns && !sample.guide) {
    return [`  ${name}: ${messageOf(sample, language)}`];
  }
  const urns = sample.direct ? [] : (sample.urns ?? []);
  return [
    `  ${name}`,
    ...urns.map((urn) => `    ${paint("aside", printable(urn))}`),
    ...rows.flatMap((row) => rowLines(row, style)),
  ];
}

function foldLines(fold: Fold, style: Style): string[] {
  const { paint, language } = style;
  const { sample, members } = fold;
  const sides = paint("aside", `(${sidesLabel(sample)})`);
  const title = `  ${paint("name", foldTitle(fold, language))} ${sides}: ${messageOf(sample, language)}`;
  const head = [title, ...(sample.guide ? [`    ${paint("aside", printable(sample.guide))}`] : [])];
  const ownerOf = (member: MemberRows): string => ownerName(member.sample, language);
  // A breaking change lists every place, to be acted on. Any other lists only the members.
  if (sample.severity === "breaking") {
    const places = (member: MemberRows): string =>
      `    ${printable(`${ownerOf(member)}: ${member.rows.map(({ path }) => spellPath(path, language)).join(", ")}`)}`;
    return [...head, ...members.map(places)];
  }
  return [...head, `    ${paint("aside", printable(members.map(ownerOf).join(", ")))}`];
}

export function textReport(comparison: Comparison, paint: Paint = (_role, text) => text): string {
  const { summary, notes, sections, links, language } = outlineReport(comparison);
  const style = { paint, language };
  const heading = printable(`${comparison.package} ${comparison.from} → ${comparison.to}`);
  const lines = [
    `${paint("name", heading)}: ${summary}`,
    ...notes,
    ...sections.flatMap(({ name, title, count, folds, members }) => [
      "",
      paint(name, `${title} (${withCommas(count)})`),
      ...folds.flatMap((fold) => foldLines(fold, style)),
      ...members.flatMap((member) => memberLines(member, style)),
    ]),
    "",
    paint("aside", BEHAVIOUR_CAVEAT),
    ...links.map(({ title, url }) => paint("aside", `${title}: ${url}`)),
  ];
  return `${lines.join("\n")}\n`;
}
