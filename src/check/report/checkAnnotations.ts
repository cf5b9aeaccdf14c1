import type { ProjectCheck } from "../../format/checkReport";
import { bySeverity } from "../../model/changes/change";
import { printable } from "../../model/words/quote";
import { doubtfulPlaces, doubtsOf, packageLines, summaryOf } from "./outline";

const LEVELS = { breaking: "error", risky: "warning" };

function command(
  level: string,
  properties: Record<string, string | number>,
  lines: string[],
): string {
  const fields = Object.entries(properties).map(
    ([key, value]) =>
      `${key}=${printable(String(value).replace(/[%\r\n:,]/g, encodeURIComponent))}`,
  );
  return `::${level} ${fields.join(",")}::${lines.map((line) => printable(line).replaceAll("%", "%25")).join("%0A")}`;
}

/** GitHub Actions' workflow commands. `inRepository` gives a file's path from the checkout's root. */
export function checkAnnotations(
  check: ProjectCheck,
  inRepository: (file: string) => string,
): string {
  const packages = packageLines(check).map(({ title, note }) => `${title}: ${note}`);
  // GitHub shows only the first few of each level.
  const lines = [
    command("notice", { title: "Fieldguide" }, [summaryOf(check), ...packages, ...check.notes]),
    ...check.findings
      .toSorted(bySeverity)
      .map(({ file, line, column, severity, kind, message, guide }) =>
        command(
          LEVELS[severity],
          { file: inRepository(file), line, col: column, title: `${severity} (${kind})` },
          [message, ...(guide === undefined ? [] : [guide])],
        ),
      ),
    ...doubtfulPlaces(check).map((one) =>
      command(
        one.isFailure ? "error" : "warning",
        { file: inRepository(one.file), line: one.line, title: "unread" },
        [one.reason, ...doubtsOf(one).map((doubt) => `Might apply: ${doubt}`)],
      ),
    ),
  ];
  return `${lines.join("\n")}\n`;
}
