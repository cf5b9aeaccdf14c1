import type { Comparison } from "../../model/comparison";
import { printable } from "../../model/quote";
import { messageOf } from "../../model/statements";
import { withCommas } from "../../model/text";
import { BEHAVIOUR_CAVEAT, foldTitle, outlineReport, type SectionName } from "./outlineReport";
import { reachNote, sidesLabel, type Fold, type MemberRows, type Row } from "./rows";

/** Colours a piece of a line, where the output is a terminal. */
export type Paint = (role: SectionName | "name" | "aside", text: string) => string;

function rowLines(row: Row, paint: Paint): string[] {
  const field = row.sides.length === 0 ? "" : `${printable(row.path) || "result"} `;
  const sides = row.sides.length === 0 ? "" : `${paint("aside", `(${sidesLabel(row)})`)}: `;
  const severity = row.direct ? `${paint(row.severity, `[${row.severity}]`)} ` : "";
  const reach = reachNote(row);
  const urns = row.direct ? (row.urns ?? []) : [];
  return [
    `    ${severity}${field}${sides}${messageOf(row)}${reach && paint("aside", ` (${reach})`)}`,
    ...urns.map((urn) => `      ${paint("aside", printable(urn))}`),
  ];
}

function memberLines({ owner, sample, rows }: MemberRows, paint: Paint): string[] {
  const name = paint("name", printable(owner));
  if (rows.length === 1 && sample.sides.length === 0 && !sample.urns) {
    return [`  ${name}: ${messageOf(sample)}`];
  }
  const urns = sample.direct ? [] : (sample.urns ?? []);
  return [
    `  ${name}`,
    ...urns.map((urn) => `    ${paint("aside", printable(urn))}`),
    ...rows.flatMap((row) => rowLines(row, paint)),
  ];
}

function foldLines(fold: Fold, paint: Paint): string[] {
  const { sample, members } = fold;
  const sides = paint("aside", `(${sidesLabel(sample)})`);
  const title = `  ${paint("name", foldTitle(fold))} ${sides}: ${messageOf(sample)}`;
  // Whoever must act on a change needs every place; for the rest the members are enough.
  if (sample.severity === "breaking") {
    const places = ({ owner, rows }: MemberRows): string =>
      `    ${printable(`${owner}: ${rows.map(({ path }) => path).join(", ")}`)}`;
    return [title, ...members.map(places)];
  }
  return [title, `    ${paint("aside", printable(members.map(({ owner }) => owner).join(", ")))}`];
}

export function textReport(comparison: Comparison, paint: Paint = (_role, text) => text): string {
  const { summary, notes, sections } = outlineReport(comparison);
  const heading = printable(`${comparison.package} ${comparison.from} → ${comparison.to}`);
  const lines = [
    `${paint("name", heading)}: ${summary}`,
    ...notes,
    ...sections.flatMap(({ name, title, count, folds, members }) => [
      "",
      paint(name, `${title} (${withCommas(count)})`),
      ...folds.flatMap((fold) => foldLines(fold, paint)),
      ...members.flatMap((member) => memberLines(member, paint)),
    ]),
    "",
    paint("aside", BEHAVIOUR_CAVEAT),
  ];
  return `${lines.join("\n")}\n`;
}
