import type { CheckedPackage, ProjectCheck, UnreadCode } from "../../format/checkReport";
import { codeSpan } from "../../model/words/quote";
import { plural, withCommas } from "../../model/words/text";
import type { Span } from "../../program/span";

/** How many of the changes that might apply to one place are spelled out. JSON has them all. */
const MAX_DOUBTS = 5;

export function placeOf({
  file,
  line,
  column,
}: Pick<Span, "file" | "line"> & { column?: number }): string {
  return `${file}:${line}${column === undefined ? "" : `:${column}`}`;
}

/** One sentence, which never passes over unread code. */
export function summaryOf({ findings, unread, files }: ProjectCheck): string {
  const count = (severity: string): number =>
    findings.filter((one) => one.severity === severity).length;
  const found =
    findings.length > 0
      ? `${withCommas(count("breaking"))} breaking and ${withCommas(count("risky"))} risky in ${plural(files, "file")}`
      : `No findings in ${unread.length > 0 ? "what could be read of " : ""}${plural(files, "file")}`;
  return `${found}${unread.length > 0 ? `; ${plural(unread.length, "place")} unread` : ""}.`;
}

export function packageTitle({ package: name, from, to }: CheckedPackage): string {
  return from === to ? `${name} ${to}` : `${name} ${from} → ${to}`;
}

/** What is said of a package after its title. */
export function packageNote({ from, to, untouched, members, assumed }: CheckedPackage): string {
  const changes =
    from === to
      ? "no upgrade, so only its rules are checked"
      : `${plural(untouched, "other change")} ${untouched === 1 ? "does" : "do"} not affect your code`;
  const assumption =
    assumed &&
    ` Assumed ${assumed.version}, the newest that ${codeSpan(assumed.range)} in ${codeSpan(assumed.file)} allows.`;
  return `${plural(members.length, "member")} used; ${changes}.${assumption ?? ""}`;
}

export function doubtsOf({ mightApply }: UnreadCode): string[] {
  const more = mightApply.length - MAX_DOUBTS;
  return [
    ...mightApply.slice(0, MAX_DOUBTS),
    ...(more > 0 ? [`${withCommas(more)} more, which \`--format json\` lists.`] : []),
  ];
}
