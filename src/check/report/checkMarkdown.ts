import { BEHAVIOUR_CAVEAT } from "../../compare/report/outlineReport";
import type { ProjectCheck } from "../../format/checkReport";
import { codeSpan } from "../../model/words/quote";
import { withCommas } from "../../model/words/text";
import { doubtsOf, packageNote, packageTitle, placeOf, summaryOf } from "./outline";

/** GitHub refuses a comment of more than 65,536 characters. This leaves room for the rest. */
const BUDGET = 58_000;

const linkTo = (url: string): string =>
  ` [Upgrade guide](<${url.replace(/[<>\s\\]/g, encodeURIComponent)}>)`;

/** Fit for a pull request: the worst comes first, and what does not fit is counted. */
export function checkMarkdown(check: ProjectCheck): string {
  let room = BUDGET;
  function section(title: string, items: string[]): string[] {
    const shown = items.filter((item) => (room -= item.length + 1) >= 0);
    const left = items.length - shown.length;
    const rest = left > 0 ? [`- ${withCommas(left)} more, which \`--format text\` lists.`] : [];
    return items.length === 0
      ? []
      : [`### ${title} (${withCommas(items.length)})`, [...shown, ...rest].join("\n")];
  }
  const findings = (severity: string): string[] =>
    check.findings
      .filter((one) => one.severity === severity)
      .map(
        (one) =>
          `- ${codeSpan(placeOf(one))} ${one.message}${one.guide === undefined ? "" : linkTo(one.guide)}`,
      );
  const unread = check.unread.map((one) =>
    [
      `- ${codeSpan(placeOf(one))} ${one.reason}`,
      ...doubtsOf(one).map((doubt) => `  - Might apply: ${doubt}`),
    ].join("\n"),
  );
  const paragraphs = [
    `## Check of ${codeSpan(check.name)}`,
    `**${summaryOf(check)}**`,
    check.packages.map((one) => `- ${codeSpan(packageTitle(one))}: ${packageNote(one)}`).join("\n"),
    ...check.notes,
    ...section("Breaking", findings("breaking")),
    ...section("Risky", findings("risky")),
    ...section("Unread", unread),
    BEHAVIOUR_CAVEAT,
  ];
  return `${paragraphs.filter((paragraph) => paragraph !== "").join("\n\n")}\n`;
}
