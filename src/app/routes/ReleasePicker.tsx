import { useRouterState } from "@tanstack/react-router";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useProject, usePublishedVersions } from "../data/liveQueries";
import type { Release } from "../data/release";
import { useSite } from "../data/siteQuery";
import { placeAt } from "../shared/navigation/places";
import { useGo } from "../shared/navigation/useUrlState";
import { Select } from "../ui/choices";
import { usePathParams, usePlaceInVersion } from "./params";

/** An arrow key chooses each version that it passes, and indexing one takes seconds. */
const SETTLE_MS = 700;

/** A segment of the URL, which is ahead of the page while that loads. Each key press builds on it. */
function useSegment(index: number): string {
  const text = useRouterState({ select: ({ location }) => location.pathname.split("/")[index] });
  return new URLSearchParams(`text=${text?.replaceAll("+", "%2B") ?? ""}`).get("text") ?? "";
}

function VersionMenu({ release: { pkg, entry } }: { release: Release }): ReactNode {
  const go = useGo();
  const placeInVersion = usePlaceInVersion();
  const inUrl = useSegment(2).replace(/^v/, "");
  const [settling, setSettling] = useState<string>();
  const timer = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  const indexed = pkg.versions.map(({ version }) => version);
  const others = usePublishedVersions(pkg.name).filter((version) => !indexed.includes(version));
  const options = [
    ...indexed.map((value) => ({ value, group: others.length > 0 ? "Indexed" : undefined })),
    ...others.map((value) => ({ value, group: "Indexed when chosen" })),
  ];
  const open = (version: string): void => {
    setSettling(undefined);
    go(placeInVersion(version));
  };
  const choose = (version: string): void => {
    clearTimeout(timer.current);
    if (indexed.includes(version)) return open(version);
    setSettling(version);
    timer.current = window.setTimeout(() => open(version), SETTLE_MS);
  };
  return (
    <Select
      label="Version"
      className="max-w-40 shrink-0"
      value={settling ?? (options.some(({ value }) => value === inUrl) ? inUrl : entry.version)}
      options={options}
      onChange={choose}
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
