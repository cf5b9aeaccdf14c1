import type { ReactNode } from "react";
import type { Manifest } from "../../../../format/manifest";
import { NAMING } from "../../../../languages/naming";
import { isLocal } from "../../../data/objects";
import type { Release } from "../../../data/release";
import { useLanguage } from "../../../shared/language";
import { AppLink } from "../../../shared/navigation/AppLink";
import { memberPlace } from "../../../shared/navigation/places";
import { CopyButton } from "../../../ui/CopyButton";
import { Page } from "../../../ui/layout";
import { Counts } from "../Counts";
import { Products } from "./Products";
import { SourceNotes } from "./SourceNotes";
import { WhatIsNew } from "./WhatIsNew";

interface OverviewPageProps {
  release: Release;
  manifest: Manifest;
  /** The timeline. */
  children: ReactNode;
}

export function OverviewPage({ release, manifest, children }: OverviewPageProps): ReactNode {
  const { info, modules } = manifest;
  const install = NAMING[useLanguage()].installCommand(info);
  const { versions } = release.pkg;
  const previous = versions[versions.indexOf(release.entry) + 1];
  const isPublished = !isLocal(release.entry) && !info.version.startsWith("0.0.0-local");
  const isSafeToPaste = /^[\w@/.=+ -]+$/.test(install);
  const hasProvider =
    modules[0]?.name === "" && modules[0].members.some(({ name }) => name === "Provider");
  return (
    <Page title={`${info.name} ${info.version}`} wide>
      <h1 className="text-2xl font-semibold tracking-tight wrap-anywhere">
        {info.displayName ?? info.name}{" "}
        <span className="font-normal text-muted">{info.version}</span>
      </h1>
      <p className="mt-1 max-w-3xl wrap-anywhere text-muted">{info.description}</p>
      <div className="mt-4 flex flex-wrap items-center gap-x-6 gap-y-3">
        <Counts counts={release.entry.counts} />
        <div className="flex max-w-full flex-wrap gap-2">
          {isPublished && isSafeToPaste && (
            <CopyButton text={install} label={`Copy ${install}`} className="max-w-full">
              <code className="truncate text-xs">{install}</code>
            </CopyButton>
          )}
          {hasProvider && (
            <AppLink to={memberPlace(release, { id: "Provider" })} className="control">
              Provider settings
            </AppLink>
          )}
        </div>
      </div>
      <div className="mt-8 space-y-8">
        {release.pkg.versions.length > 1 && (
          <div className="grid gap-8 xl:grid-cols-[minmax(0,1fr)_26rem]">
            {previous && <WhatIsNew release={release} manifest={manifest} previous={previous} />}
            <div className="min-w-0">{children}</div>
          </div>
        )}
        <Products release={release} manifest={manifest} />
        <SourceNotes manifest={manifest} />
      </div>
    </Page>
  );
}
