import { BEHAVIOUR_CAVEAT } from "../../compare/report/outlineReport";
import type { Paint } from "../../compare/report/textReport";
import type { ProjectCheck } from "../../format/checkReport";
import { printable } from "../../model/words/quote";
import { withCommas } from "../../model/words/text";
import { doubtfulPlaces, doubtsOf, packageLines, placeOf, summaryOf } from "./outline";

/** A finding is one line that starts with its place, as editors and `grep` expect. */
export function checkText(check: ProjectCheck, paint: Paint = (_role, text) => text): string {
  const findings = check.findings.map(({ severity, message, guide, ...at }) => {
    const link = guide === undefined ? "" : ` ${paint("aside", printable(guide))}`;
    return `${paint("name", printable(placeOf(at)))}: ${paint(severity, severity)}: ${message}${link}`;
  });
  const doubtful = doubtfulPlaces(check);
  const unread = doubtful.flatMap((one) => [
    `${printable(placeOf(one))}: ${one.reason}`,
    ...doubtsOf(one).map((doubt) => paint("aside", `    might apply: ${doubt}`)),
  ]);
  const paragraphs = [
    [
      ...packageLines(check).map(
        ({ title, note }) => `${paint("name", printable(title))}: ${note}`,
      ),
      ...check.notes,
    ],
    findings,
    unread.length > 0 ? [paint("name", `Unread (${withCommas(doubtful.length)})`), ...unread] : [],
    [summaryOf(check), paint("aside", BEHAVIOUR_CAVEAT)],
  ];
  return `${paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}
