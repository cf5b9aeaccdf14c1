import type { ReactNode } from "react";
import { doubtfulPlaces, doubtsOf, placeOf } from "../../../check/report/outline";
import type { CheckedPackage, ProjectCheck, ProjectFinding } from "../../../format/checkReport";
import { bySeverity } from "../../../model/changes/change";
import { groupBy } from "../../../model/plainData";
import { ChangeMessage, SeverityBadge } from "../../shared/changes";
import { AppLink } from "../../shared/navigation/AppLink";
import { comparePlace, fieldParams, type Place } from "../../shared/navigation/places";
import { GuideLink } from "../../shared/OutsideLink";
import { useMore } from "../../shared/useMore";
import { CopyButton } from "../../ui/CopyButton";
import { Section } from "../../ui/layout";
import { kindOf, usedPlace } from "./places";

const FIRST_FILES = 20;
const FIRST_LINES = 30;

/** A change is shown side by side, and a rule on the page of the version that has it. */
function pageOf(finding: ProjectFinding, { package: name, from, to }: CheckedPackage): Place {
  const { member, path, side, isChange } = finding;
  const params = fieldParams({ path, side: side === "output" ? side : "input" });
  if (!isChange || member === "") return usedPlace(name, to, member, params);
  return comparePlace(name, from, to, { id: member, kind: kindOf(member) }, params);
}

function FindingRow({ finding, pkg }: { finding: ProjectFinding; pkg: CheckedPackage }): ReactNode {
  const { line, column, isChange, severity, message, guide } = finding;
  return (
    <li className="grid grid-cols-[4.5rem_1fr] items-baseline gap-x-3 px-3 py-2 sm:grid-cols-[4.5rem_1fr_auto]">
      <span>
        <SeverityBadge severity={severity} />
      </span>
      <div className="min-w-0 text-sm wrap-break-word">
        <p>
          <ChangeMessage text={message} />
        </p>
        <p className="flex flex-wrap gap-x-4 text-xs leading-6">
          <AppLink to={pageOf(finding, pkg)} className="link">
            {isChange ? `Compare ${pkg.from} with ${pkg.to}` : `See it in ${pkg.package} ${pkg.to}`}
          </AppLink>
          {guide && <GuideLink url={guide} />}
        </p>
      </div>
      <CopyButton
        text={placeOf(finding)}
        label={`Copy ${placeOf(finding)}`}
        className="control-quiet col-start-2 justify-self-start font-mono text-xs sm:col-start-3"
      >
        {line}:{column}
      </CopyButton>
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
        {shown.map((finding, at) => {
          const pkg = check.packages.find(({ package: name }) => name === finding.package);
          return pkg && <FindingRow key={at} finding={finding} pkg={pkg} />;
        })}
      </ul>
      {more && <div className="border-t px-3">{more}</div>}
    </section>
  );
}

/** By file, with the worst first. */
export function Findings({ check }: { check: ProjectCheck }): ReactNode {
  const byFile = [...groupBy(check.findings.toSorted(bySeverity), ({ file }) => file)];
  const [shown, more] = useMore("files with findings", byFile, FIRST_FILES, "file");
  if (byFile.length === 0) return null;
  return (
    <Section title="Findings" className="mt-8">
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
    <Section title="Code that could not be followed" className="mt-8">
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
