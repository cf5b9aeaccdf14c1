import type { ReactNode } from "react";
import { summaryOf } from "../../../check/report/outline";
import type { ProjectCheck } from "../../../format/checkReport";
import { useProject } from "../../data/liveQueries";
import { useSite } from "../../data/siteQuery";
import { ChangeMessage } from "../../shared/changes";
import { AppLink } from "../../shared/navigation/AppLink";
import { placeAt } from "../../shared/navigation/places";
import { useUrlState } from "../../shared/navigation/useUrlState";
import type { Tone } from "../../ui/Badge";
import { Page, Section } from "../../ui/layout";
import { Loading, Notice } from "../../ui/messages";
import { UnreadCode, Findings } from "./ProjectFindings";
import { UsedPackages, Projects } from "./ProjectUse";
import { targetsIn } from "./upgradePlan";
import { Upgrades } from "./Upgrades";

function toneOf({ verdict, findings }: ProjectCheck): Tone {
  if (verdict === "clear") return "success";
  return findings.some(({ severity }) => severity === "breaking") ? "danger" : "warning";
}

function VerdictNotice({ check }: { check: ProjectCheck }): ReactNode {
  return (
    <div>
      <Notice tone={toneOf(check)} className="py-2.5 font-medium">
        <ChangeMessage text={summaryOf(check)} />
      </Notice>
      {check.notes.map((note) => (
        <p key={note} className="mt-1 px-3 text-xs wrap-anywhere text-muted">
          <ChangeMessage text={note} />
        </p>
      ))}
    </div>
  );
}

function OtherPackages({ check }: { check: ProjectCheck | undefined }): ReactNode {
  const others = useSite().packages.filter(
    ({ name }) => !check?.packages.some((pkg) => pkg.package === name),
  );
  if (others.length === 0) return null;
  return (
    <Section title={check ? "Other packages" : "Packages"}>
      <div className="flex flex-wrap gap-2">
        {others.map(({ name }) => (
          <AppLink key={name} to={placeAt([name, "latest"])} className="control font-mono">
            {name}
          </AppLink>
        ))}
      </div>
    </Section>
  );
}

/** The first page under `serve DIR`, where an upgrade is planned. `children` are the ways to add a package. */
export function ProjectPage({ children }: { children: ReactNode }): ReactNode {
  const [params] = useUrlState();
  const { data, error, isPlaceholderData } = useProject(targetsIn(params.to));
  // While new targets are checked, the verdict on the old ones is hidden.
  const check = isPlaceholderData ? undefined : data;
  return (
    <Page title={data?.name ?? "Project"} wide>
      <div className="mb-3 flex flex-wrap items-baseline gap-x-4">
        <h1 className="text-xl font-semibold tracking-tight wrap-anywhere">
          {data?.name ?? "Project"}
        </h1>
        <p className="text-sm text-muted">Your edits show here as you save them.</p>
      </div>
      <Upgrades isChecked={data !== undefined} />
      <div className="mt-4 grid items-start gap-8 lg:grid-cols-[minmax(0,1fr)_20rem] 2xl:grid-cols-[minmax(0,1fr)_26rem]">
        <div className="min-w-0 space-y-5">
          {error && (
            <Notice tone="danger">
              The project cannot be checked now. {error.message}
              {check && " The findings below are from the last check."}
            </Notice>
          )}
          {check ? (
            <>
              <VerdictNotice check={check} />
              <Findings check={check} />
              <UnreadCode check={check} />
            </>
          ) : (
            !error && <Loading>Checking the code against its targets…</Loading>
          )}
        </div>
        <div className="min-w-0 space-y-6">
          {check && <Projects check={check} />}
          {check && <UsedPackages check={check} />}
          <OtherPackages check={data} />
          <div>{children}</div>
        </div>
      </div>
    </Page>
  );
}
