import { COMMENT_LIMIT } from "../../compare/report/markdownReport";
import { BEHAVIOUR_CAVEAT } from "../../compare/report/outlineReport";
import type { ProjectCheck } from "../../format/checkReport";
import { codeSpan } from "../../model/words/quote";
import { withCommas } from "../../model/words/text";
import { doubtfulPlaces, doubtsOf, packageLines, placeOf, summaryOf } from "./outline";

/** Room kept for the three headings, and for the counts of what was left out. */
const HEADINGS_LENGTH = 500;

const linkTo = (url: string): string =>
  ` [Upgrade guide](<${url.replace(/[<>\s\\]/g, encodeURIComponent)}>)`;

/** A report for a pull request: the worst comes first, and what does not fit is counted. */
export function checkMarkdown(check: ProjectCheck): string {
  const head = [
    `## Check of ${codeSpan(check.name)}`,
    `**${summaryOf(check)}**`,
    packageLines(check)
      .map(({ title, note }) => `- ${codeSpan(title)}: ${note}`)
      .join("\n"),
    ...check.notes,
  ];
  let room = COMMENT_LIMIT - HEADINGS_LENGTH - [...head, BEHAVIOUR_CAVEAT].join("\n\n").length;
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
  const unread = doubtfulPlaces(check).map((one) =>
    [
      `- ${codeSpan(placeOf(one))} ${one.reason}`,
      ...doubtsOf(one).map((doubt) => `  - Might apply: ${doubt}`),
    ].join("\n"),
  );
  const paragraphs = [
    ...head,
    ...section("Breaking", findings("breaking")),
    ...section("Risky", findings("risky")),
    ...section("Unread", unread),
    BEHAVIOUR_CAVEAT,
  ];
  return `${paragraphs.filter((paragraph) => paragraph !== "").join("\n\n")}\n`;
}
