import type { ReactNode } from "react";
import { placeOf, packageNote } from "../../../check/report/outline";
import type { ProjectCheck, CheckedPackage } from "../../../format/checkReport";
import { ALL_LANGUAGES } from "../../../model/language";
import { groupBy } from "../../../model/plainData";
import { plural } from "../../../model/words/text";
import { ChangeMessage } from "../../shared/changes";
import { KindMark } from "../../shared/KindMark";
import { AppLink } from "../../shared/navigation/AppLink";
import { useUrlState } from "../../shared/navigation/useUrlState";
import { useMore } from "../../shared/useMore";
import { Badge } from "../../ui/Badge";
import { Breakable, Section } from "../../ui/layout";
import { usedPlace, kindOfId } from "./places";

const FIRST_PROJECTS = 12;
const FIRST_MEMBERS = 12;

/** A repository's projects, those with the most findings first. Each narrows the findings to itself. */
export function Projects({ check }: { check: ProjectCheck }): ReactNode {
  const [params, update] = useUrlState();
  const counted = check.projects
    .map((project) => {
      const own = check.findings.filter(({ projects }) => projects.includes(project.dir));
      const breaking = own.filter(({ severity }) => severity === "breaking").length;
      return { ...project, breaking, risky: own.length - breaking };
    })
    .sort((a, b) => b.breaking - a.breaking || b.risky - a.risky);
  const [shown, more] = useMore("projects", counted, FIRST_PROJECTS, "project");
  if (counted.length < 2) return null;
  return (
    <Section title="Projects">
      <ul className="-mx-1.5">
        {shown.map(({ dir, name, language, breaking, risky }) => (
          <li key={dir}>
            <button
              type="button"
              title={name}
              aria-pressed={params.project === dir}
              onClick={() => update({ project: params.project === dir ? undefined : dir })}
              className="flex w-full items-baseline gap-2 rounded px-1.5 py-1 text-left text-xs hover:bg-hover aria-pressed:bg-selected"
            >
              <span className="min-w-0 flex-1 font-mono">
                <Breakable>{dir === "." ? name : dir}</Breakable>
              </span>
              {breaking > 0 && <Badge tone="danger">{breaking} breaking</Badge>}
              {risky > 0 && <Badge tone="warning">{risky} risky</Badge>}
              {!ALL_LANGUAGES.some((known) => known === language) && (
                <Badge>{language}, not read</Badge>
              )}
            </button>
          </li>
        ))}
      </ul>
      {more}
    </Section>
  );
}

function UsedPackage({ name, uses }: { name: string; uses: CheckedPackage[] }): ReactNode {
  const byMember = groupBy(
    uses.flatMap(({ from, members }) => members.map((used) => ({ ...used, from }))),
    ({ member }) => member,
  );
  const [members, more] = useMore(`members of ${name}`, [...byMember], FIRST_MEMBERS, "member");
  const [only, another] = uses;
  return (
    <Section title={`Used from ${name}`}>
      {only && !another && (
        <p className="mb-1 text-xs text-muted">
          <ChangeMessage text={packageNote(only)} />
        </p>
      )}
      <ul>
        {members.map(([member, all]) => {
          const places = new Set(all.flatMap((used) => used.places.map(placeOf)));
          return (
            <li key={member} className="flex min-w-0 items-center gap-2 py-1 text-xs">
              <KindMark kind={kindOfId(member)} />
              <AppLink to={usedPlace(name, all[0].from, member)} className="link min-w-0 font-mono">
                <Breakable>{member}</Breakable>
              </AppLink>
              <span title={[...places].join("\n")} className="ml-auto shrink-0 text-muted">
                {plural(places.size, "use")}
              </span>
            </li>
          );
        })}
      </ul>
      {more}
    </Section>
  );
}

/** The members that the chosen project uses, or that any does. */
export function UsedPackages({ check }: { check: ProjectCheck }): ReactNode {
  const [{ project }] = useUrlState();
  const uses = check.packages.filter((pkg) => !project || pkg.project === project);
  return [...groupBy(uses, (pkg) => pkg.package)].map(([name, own]) => (
    <UsedPackage key={name} name={name} uses={own} />
  ));
}
