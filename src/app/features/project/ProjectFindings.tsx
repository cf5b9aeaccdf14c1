import type { ReactNode } from "react";
import { doubtfulPlaces, doubtsOf, placeOf } from "../../../check/report/outline";
import type { CheckedPackage, ProjectCheck, ProjectFinding } from "../../../format/checkReport";
import { groupBy } from "../../../model/plainData";
import { plural } from "../../../model/words/text";
import { ChangeMessage, SeverityBadge } from "../../shared/changes";
import { AppLink } from "../../shared/navigation/AppLink";
import { comparePlace, fieldParams, type Place } from "../../shared/navigation/places";
import { useUrlState } from "../../shared/navigation/useUrlState";
import { GuideLink } from "../../shared/OutsideLink";
import { useMore } from "../../shared/useMore";
import { CopyButton } from "../../ui/CopyButton";
import { Section } from "../../ui/layout";
import { FindingCode } from "./FindingCode";
import { FindingFilters, filterFindings } from "./FindingFilters";
import { kindOfId, usedPlace } from "./places";
import { sourcesOf, targetsIn } from "./upgradePlan";

const FIRST_FILES = 20;
const FIRST_LINES = 30;

/** A change is shown side by side, and a rule on the page of the version that has it. */
function pageOf(finding: ProjectFinding, { package: name, from, to }: CheckedPackage): Place {
  const { member, path, side, isChange } = finding;
  if (isChange && member !== "") {
    const params = { field: path, side: side === "input" ? undefined : (side ?? undefined) };
    return comparePlace(name, from, to, { id: member, kind: kindOfId(member) }, params);
  }
  const params =
    side === "config"
      ? { tab: "config", field: path }
      : fieldParams({ path, side: side ?? "input" });
  return usedPlace(name, to, member, params);
}

function FindingRow({
  finding,
  check,
}: {
  finding: ProjectFinding;
  check: ProjectCheck;
}): ReactNode {
  const { line, column, isChange, severity, message, guide, code, projects } = finding;
  const alike = check.packages.filter(({ package: name }) => name === finding.package);
  const pkg = alike.find(({ project }) => projects.includes(project)) ?? alike[0];
  return (
    <li className="px-3 py-2 text-sm">
      <p className="wrap-anywhere">
        <SeverityBadge severity={severity} /> <ChangeMessage text={message} />
      </p>
      {code && <FindingCode finding={finding} code={code} />}
      <p className="mt-0.5 flex flex-wrap items-center gap-x-4 text-xs leading-6">
        <CopyButton
          text={placeOf(finding)}
          label={`Copy ${placeOf(finding)}`}
          className="control-quiet -mx-2 h-6 font-mono text-xs"
        >
          {line}:{column}
        </CopyButton>
        {pkg && (
          <AppLink to={pageOf(finding, pkg)} className="link">
            {isChange ? `Compare ${pkg.from} with ${pkg.to}` : `See it in ${pkg.package} ${pkg.to}`}
          </AppLink>
        )}
        {guide && <GuideLink url={guide} />}
        {projects.length > 1 && (
          <span title={projects.join("\n")} className="text-muted">
            Shared by {plural(projects.length, "project")}
          </span>
        )}
      </p>
    </li>
  );
}

function FileFindings({
  file,
  findings,
  check,
}: {
  file: string;
  findings: ProjectFinding[];
  check: ProjectCheck;
}): ReactNode {
  const [shown, more] = useMore(`findings in ${file}`, findings, FIRST_LINES, "finding");
  return (
    <section className="mb-3 overflow-hidden rounded-lg border">
      <h3 className="border-b bg-panel px-3 py-1.5 font-mono text-xs font-medium wrap-anywhere">
        {file}
      </h3>
      <ul className="divide-y">
        {shown.map((finding, at) => (
          <FindingRow key={at} finding={finding} check={check} />
        ))}
      </ul>
      {more && <div className="border-t px-3">{more}</div>}
    </section>
  );
}

/** The page writes no file, so it gives the command that does. */
function FixCommand({ check }: { check: ProjectCheck }): ReactNode {
  const [params] = useUrlState();
  const fixable = check.findings.filter(({ edits }) => edits);
  if (fixable.length === 0) return null;
  const concerned = check.packages.filter((pkg) =>
    fixable.some((one) => one.package === pkg.package),
  );
  const targets = {
    ...Object.fromEntries(concerned.map((pkg) => [pkg.package, pkg.to])),
    ...targetsIn(params.to),
  };
  // The targets go through `targetsIn`, so that only plain names and versions reach a shell.
  const flags = sourcesOf(targetsIn(sourcesOf(targets).join())).map((source) => ` --to ${source}`);
  const command = `fieldguide check${flags.join("")} --fix`;
  return (
    <CopyButton text={command} label={`Copy ${command}`} className="text-xs">
      Command to fix {fixable.length} of {check.findings.length}
    </CopyButton>
  );
}

/** By file, in the order of their lines. */
export function Findings({ check }: { check: ProjectCheck }): ReactNode {
  const [params] = useUrlState();
  const byFile = [...groupBy(filterFindings(check.findings, params), ({ file }) => file)];
  const [shown, more] = useMore("files with findings", byFile, FIRST_FILES, "file");
  if (check.findings.length === 0) return null;
  return (
    <Section title="Findings" aside={<FixCommand check={check} />}>
      <FindingFilters findings={check.findings} />
      {shown.length === 0 && <p className="text-sm text-muted">No finding matches the filters.</p>}
      {shown.map(([file, findings]) => (
        <FileFindings key={file} file={file} findings={findings} check={check} />
      ))}
      {more}
    </Section>
  );
}

export function UnreadCode({ check }: { check: ProjectCheck }): ReactNode {
  const [shown, more] = useMore("unread places", doubtfulPlaces(check), FIRST_LINES, "place");
  if (shown.length === 0) return null;
  return (
    <Section title="Code that could not be followed">
      <ul className="divide-y rounded-lg border text-sm">
        {shown.map((unread, at) => (
          <li key={at} className="px-3 py-2 wrap-anywhere">
            <span className="mr-2 font-mono text-xs font-medium">{placeOf(unread)}</span>
            <ChangeMessage text={unread.reason} />
            {doubtsOf(unread).map((text) => (
              <p key={text} className="text-muted">
                Might apply: <ChangeMessage text={text} />
              </p>
            ))}
          </li>
        ))}
      </ul>
      {more}
    </Section>
  );
}
