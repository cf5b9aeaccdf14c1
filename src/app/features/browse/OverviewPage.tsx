import type { ReactNode } from "react";
import type { Manifest } from "../../../format/manifest";
import { LANGUAGES } from "../../../model/languages";
import type { Release } from "../../data/release";
import { useLanguage } from "../../shared/language";
import { AppLink } from "../../shared/navigation/AppLink";
import { memberPlace, modulePlace, ROOT_MODULE } from "../../shared/navigation/places";
import { CopyButton } from "../../ui/CopyButton";
import { Page, Section } from "../../ui/layout";
import { Counts } from "./Counts";
import { SourceNotes } from "./SourceNotes";

interface OverviewPageProps {
  release: Release;
  manifest: Manifest;
  /** The timeline. It loads late, so nothing stands beneath it. */
  children: ReactNode;
}

export function OverviewPage({ release, manifest, children }: OverviewPageProps): ReactNode {
  const { info, modules } = manifest;
  const install = LANGUAGES[useLanguage()].installCommand(info);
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
          {isSafeToPaste && (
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
      <div className="mt-8 grid gap-8 xl:grid-cols-[minmax(0,1fr)_32rem]">
        <div className="space-y-8">
          <Section title="Modules">
            <ul className="-mx-2 columns-[11.5rem] gap-3">
              {modules.map(({ name, members }) => (
                <li key={name} className="break-inside-avoid">
                  <AppLink
                    to={modulePlace(release, name)}
                    className="flex h-6.5 items-center justify-between gap-2 rounded-md px-2 text-sm hover:bg-hover"
                  >
                    <span className="truncate">{name || ROOT_MODULE}</span>{" "}
                    <span className="text-2xs text-muted">{members.length || "types"}</span>
                  </AppLink>
                </li>
              ))}
            </ul>
          </Section>
          <SourceNotes manifest={manifest} />
        </div>
        <div className="min-w-0">{children}</div>
      </div>
    </Page>
  );
}
