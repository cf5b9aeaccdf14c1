import type { Comparison } from "../../model/comparison";
import { codeSpan, quoteList } from "../../model/quote";
import { messageOf } from "../../model/statements";
import { plural, withCommas } from "../../model/text";
import { BEHAVIOUR_CAVEAT, foldTitle, outlineReport, type Section } from "./outlineReport";
import { ownerOf, reachNote, sidesLabel, type Fold, type Row } from "./rows";

/** GitHub refuses a comment of more than 65,536 characters. This leaves room for the rest. */
const TABLE_BUDGET = 58_000;

interface Line {
  cells: string[];
  /** How many changes the line stands for. */
  count: number;
}

/** In a table a bar ends the cell even within a code span, and backslashes would undo its escape. */
const tableLine = (cells: string[]): string =>
  `| ${cells.map((cell) => cell.replace(/\\*\|/g, "\\|")).join(" | ")} |`;

function rowLine(row: Row): Line {
  const path = row.path === "" ? "result" : codeSpan(row.path);
  const reach = reachNote(row);
  const cells = [
    codeSpan(ownerOf(row)),
    row.sides.length === 0 ? "" : `${path} (${sidesLabel(row)})`,
    `${row.direct ? `**${row.severity}**: ` : ""}${messageOf(row)}${reach && ` (${reach})`}`,
  ];
  return { cells: row.urns ? [...cells, quoteList(row.urns)] : cells, count: 1 };
}

function foldLine(fold: Fold): Line {
  const { sample, members, count } = fold;
  const owners = quoteList(members.map(({ owner }) => owner));
  const cells = [owners, `${foldTitle(fold)} (${sidesLabel(sample)})`, messageOf(sample)];
  const urns = members.flatMap((member) => member.sample.urns ?? []);
  return { cells: sample.urns ? [...cells, quoteList(urns)] : cells, count };
}

function sectionText(section: Section, withUrns: boolean, budget: number): string {
  const heads = ["Member", "Field", "Change", ...(withUrns ? ["Resources"] : [])];
  const lines = [
    ...section.folds.map(foldLine),
    ...section.members.flatMap(({ rows }) => rows.map(rowLine)),
  ];
  const table: string[] = [];
  let left = section.count;
  for (const { cells, count } of lines) {
    const line = tableLine(cells);
    if ((budget -= line.length + 1) < 0) break;
    table.push(line);
    left -= count;
  }
  const head = [tableLine(heads), tableLine(heads.map(() => "---"))];
  const rest = `${plural(left, "more change")} left out to fit a comment. The JSON report has them all.`;
  const body = [
    ...(table.length > 0 ? [[...head, ...table].join("\n")] : []),
    ...(left > 0 ? [rest] : []),
  ].join("\n\n");
  const title = `${section.title} (${withCommas(section.count)})`;
  return section.name === "safe"
    ? `<details>\n<summary>${title}</summary>\n\n${body}\n\n</details>`
    : `### ${title}\n\n${body}`;
}

/** Fit for a pull request: the worst comes first, and what does not fit is counted. */
export function markdownReport(comparison: Comparison): string {
  const { summary, notes, sections } = outlineReport(comparison);
  const [name, from, to] = [comparison.package, comparison.from, comparison.to].map(codeSpan);
  const parts = [`## ${name} ${from} → ${to}`, `**${summary}**`, ...notes];
  const withUrns = comparison.changes.some(({ urns }) => urns);
  let budget = TABLE_BUDGET;
  for (const section of sections) {
    const text = sectionText(section, withUrns, budget);
    budget -= text.length;
    parts.push(text);
  }
  return `${[...parts, `_${BEHAVIOUR_CAVEAT}_`].join("\n\n")}\n`;
}
