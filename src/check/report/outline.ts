import type { CheckedPackage, ProjectCheck, UnreadCode } from "../../format/checkReport";
import { groupBy } from "../../model/plainData";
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

/** The unread places that a report lists. Those to which nothing might apply are only counted. */
export function doubtfulPlaces({ unread }: ProjectCheck): UnreadCode[] {
  return unread.filter(({ severity }) => severity !== null);
}

/** The verdict in a few sentences, which never pass over unread code. */
export function summaryOf(check: ProjectCheck): string {
  const { verdict, findings, unread, files, projects, accepted } = check;
  const count = (severity: string): string =>
    withCommas(findings.filter((one) => one.severity === severity).length);
  const [doubtful, libraries] = [
    doubtfulPlaces(check).length,
    projects.filter((one) => one.isLibrary).length,
  ];
  const owners = [
    projects.length > libraries && plural(projects.length - libraries, "project"),
    libraries > 0 && `${withCommas(libraries)} ${libraries === 1 ? "library" : "libraries"}`,
  ];
  const scope =
    plural(files, "file") +
    (projects.length > 1 ? ` of ${owners.filter(Boolean).join(" and ")}` : "");
  const found =
    findings.length > 0
      ? `${count("breaking")} breaking and ${count("risky")} risky in ${scope}.`
      : `No findings in ${doubtful > 0 ? "what could be read of " : ""}${scope}.`;
  const harmless = unread.length - doubtful;
  return [
    verdict === "incomplete" && "The check is incomplete.",
    files === 0 && findings.length === 0 ? "No code was read." : found,
    doubtful > 0 && `A change might apply to ${plural(doubtful, "unread place")}.`,
    harmless > 0 &&
      `No change applies to ${plural(harmless, doubtful > 0 ? "other unread place" : "unread place")}.`,
    accepted > 0 && `Comments accept ${plural(accepted, "place")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function packageTitle({ package: name, from, to }: CheckedPackage): string {
  return from === to ? `${name} ${to}` : `${name} ${from} → ${to}`;
}

function assumptionOf({ assumed }: CheckedPackage): string {
  if (!assumed) return "";
  const { version, range, file, before } = assumed;
  return ` Assumed ${version}, the newest ${before ? `before ${before} ` : ""}that ${codeSpan(range)} in ${codeSpan(file)} allows.`;
}

const NO_UPGRADE = "no upgrade, so only its rules are checked";

/** The note that follows the title of one project's package. */
export function packageNote(pkg: CheckedPackage): string {
  const { from, to, untouched, members } = pkg;
  const others =
    untouched !== undefined &&
    `${plural(untouched, "other change")} ${untouched === 1 ? "does" : "do"} not affect your code`;
  const clauses = [`${plural(members.length, "member")} used`, from === to ? NO_UPGRADE : others];
  return `${clauses.filter(Boolean).join("; ")}.${assumptionOf(pkg)}`;
}

/** One line for each upgrade, however many projects make it. */
export function packageLines({
  packages,
  projects,
}: ProjectCheck): { title: string; note: string }[] {
  return [...groupBy(packages, packageTitle)].map(([title, alike]) => {
    const [first] = alike;
    if (projects.length === 1) return { title, note: packageNote(first) };
    const members = new Set(alike.flatMap((one) => one.members.map(({ member }) => member)));
    const users = alike.length === 1 ? codeSpan(first.project) : plural(alike.length, "project");
    const use =
      members.size > 0 ? `${plural(members.size, "member")} used in ${users}` : "0 members used";
    const assumption = assumptionOf(alike.find(({ assumed }) => assumed) ?? first);
    return {
      title,
      note: `${use}${first.from === first.to ? `; ${NO_UPGRADE}` : ""}.${assumption}`,
    };
  });
}

export function doubtsOf({ mightApply }: UnreadCode): string[] {
  const more = mightApply.length - MAX_DOUBTS;
  return [
    ...mightApply.slice(0, MAX_DOUBTS),
    ...(more > 0 ? [`${withCommas(more)} more, which \`--format json\` lists.`] : []),
  ];
}
