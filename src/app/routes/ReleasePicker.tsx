import { useRouterState } from "@tanstack/react-router";
import { type ReactNode } from "react";
import { useProject } from "../data/liveQueries";
import type { Release } from "../data/release";
import { useSite } from "../data/siteQuery";
import { placeAt } from "../shared/navigation/places";
import { useGo } from "../shared/navigation/useUrlState";
import { VersionSelect } from "../shared/VersionSelect";
import { Select } from "../ui/choices";
import { usePathParams, usePlaceInVersion } from "./params";

/** A segment of the URL. A menu shows it in place of the loading page's value, so that quick key presses add up. */
function useSegment(index: number): string {
  const text = useRouterState({ select: ({ location }) => location.pathname.split("/")[index] });
  return new URLSearchParams(`text=${text?.replaceAll("+", "%2B") ?? ""}`).get("text") ?? "";
}

function VersionMenu({ release: { pkg, entry } }: { release: Release }): ReactNode {
  const go = useGo();
  const placeInVersion = usePlaceInVersion();
  return (
    <VersionSelect
      label="Version"
      pkg={pkg}
      value={entry.version}
      wanted={useSegment(2).replace(/^v/, "")}
      onChoose={(version) => go(placeInVersion(version))}
    />
  );
}

export function ReleasePicker({ release }: { release: Release }): ReactNode {
  const names = useSite().packages.map(({ name }) => name);
  const { version } = usePathParams();
  const inUrl = useSegment(1);
  const go = useGo();
  const pins = useProject().data?.packages;
  const pinOf = (name: string): string | undefined =>
    pins?.find((pkg) => pkg.package === name)?.from;
  return (
    <>
      <Select
        label="Package"
        className="font-medium"
        value={names.includes(inUrl) ? inUrl : release.pkg.name}
        options={names.map((value) => ({ value }))}
        onChange={(name) => go(placeAt([name, pinOf(name) ?? "latest"]))}
      />
      {version !== undefined && <VersionMenu release={release} />}
    </>
  );
}
