import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { packageNote, placeOf, summaryOf } from "../../../check/report/outline";
import type { CheckedPackage, ProjectCheck } from "../../../format/checkReport";
import { plural } from "../../../model/words/text";
import { useProject } from "../../data/liveQueries";
import { useSite } from "../../data/siteQuery";
import { ChangeMessage } from "../../shared/changes";
import { KindMark } from "../../shared/KindMark";
import { AppLink } from "../../shared/navigation/AppLink";
import { comparePlace, placeAt } from "../../shared/navigation/places";
import { useMore } from "../../shared/useMore";
import { Breakable, Page, Section } from "../../ui/layout";
import { Loading, Notice } from "../../ui/messages";
import { kindOf, usedPlace } from "./places";
import { Findings, UnreadCode } from "./ProjectFindings";

const FIRST_MEMBERS = 24;

function UsedPackage({ pkg }: { pkg: CheckedPackage }): ReactNode {
  const { package: name, from, to } = pkg;
  const [members, more] = useMore(`members of ${name}`, pkg.members, FIRST_MEMBERS, "member");
  return (
    <li className="rounded-lg border p-3">
      <div className="flex flex-wrap items-baseline gap-x-3 gap-y-1">
        <AppLink to={placeAt([name, from])} className="link font-mono font-semibold">
          {name} {from}
        </AppLink>
        {from !== to && (
          <AppLink
            to={comparePlace(name, from, to)}
            className="link flex items-center gap-1 self-center text-sm"
          >
            <ArrowRight size={13} aria-hidden />
            Compare with {to}
          </AppLink>
        )}
        <span className="text-sm text-muted">
          <ChangeMessage text={packageNote(pkg)} />
        </span>
      </div>
      <ul className="mt-2 grid gap-x-6 empty:hidden sm:grid-cols-2">
        {members.map(({ member, paths, places }) => (
          <li key={member} className="flex min-w-0 items-center gap-2 py-1 text-sm">
            <KindMark kind={kindOf(member)} />
            <AppLink to={usedPlace(name, from, member)} className="link min-w-0 font-mono text-xs">
              <Breakable>{member}</Breakable>
            </AppLink>
            <span
              title={places.map(placeOf).join("\n")}
              className="ml-auto shrink-0 text-xs text-muted"
            >
              {plural(places.length, "use")}, {plural(paths.length, "field")}
            </span>
          </li>
        ))}
      </ul>
      {more}
    </li>
  );
}

function Checked({ check }: { check: ProjectCheck }): ReactNode {
  return (
    <>
      <h1 className="text-2xl font-semibold tracking-tight wrap-anywhere">{check.name}</h1>
      <p className="mt-1 text-sm text-muted">Your edits show here as you save them.</p>
      <p role="status" className="mt-4 font-medium">
        <ChangeMessage text={summaryOf(check)} />
      </p>
      {check.notes.map((note) => (
        <p key={note} className="mt-1 text-sm text-muted">
          <ChangeMessage text={note} />
        </p>
      ))}
      <Findings check={check} />
      <UnreadCode check={check} />
      <Section title="What it uses" className="mt-8">
        <ul className="space-y-3">
          {check.packages.map((pkg) => (
            <UsedPackage key={`${pkg.project} ${pkg.package}`} pkg={pkg} />
          ))}
        </ul>
      </Section>
    </>
  );
}

/** The first page under `serve DIR`. */
export function ProjectPage({ children }: { children: ReactNode }): ReactNode {
  const { data: check, error } = useProject();
  const others = useSite().packages.filter(
    ({ name }) => !check?.packages.some((pkg) => pkg.package === name),
  );
  return (
    <Page title={check?.name ?? "Project"}>
      {error && (
        <Notice tone="danger" className="mb-4">
          The project cannot be checked now. {error.message}
          {check && " What follows is from before."}
        </Notice>
      )}
      {check ? (
        <Checked check={check} />
      ) : (
        !error && <Loading>Checking the project against the latest versions…</Loading>
      )}
      {others.length > 0 && (
        <Section title={check ? "Other packages" : "Packages"} className="mt-8">
          <div className="flex flex-wrap gap-2">
            {others.map(({ name }) => (
              <AppLink key={name} to={placeAt([name, "latest"])} className="control font-mono">
                {name}
              </AppLink>
            ))}
          </div>
        </Section>
      )}
      <div className="mt-10">{children}</div>
    </Page>
  );
}
