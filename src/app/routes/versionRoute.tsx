import { createRoute, Outlet } from "@tanstack/react-router";
import type { ReactNode } from "react";
import type { Manifest } from "../../format/manifest";
import type { SiteIndex } from "../../format/siteIndex";
import { objectQuery, queryClient, useObject } from "../data/objects";
import { findRelease, latestVersion, type Release } from "../data/release";
import { useSite } from "../data/siteQuery";
import { Sidebar } from "../features/browse/Sidebar";
import { UnknownRelease } from "../features/browse/UnknownRelease";
import { AppLink } from "../shared/navigation/AppLink";
import { usePathParams, usePlaceInVersion } from "./params";
import { Main, rootRoute } from "./rootRoute";

export async function loadManifest(
  site: SiteIndex,
  params: { package: string; version: string },
): Promise<Manifest | undefined> {
  const release = findRelease(site, params.package, params.version);
  return release && queryClient.ensureQueryData(objectQuery<Manifest>(release.entry.manifest));
}

/** For the pages beneath `versionRoute`, which shows them only when the version exists. */
export function useVersion(): { release: Release; manifest: Manifest } {
  const params = versionRoute.useParams();
  const release = findRelease(useSite(), params.package, params.version) as Release;
  return { release, manifest: useObject<Manifest>(release.entry.manifest) };
}

function OldVersionNote({ release: { pkg, entry } }: { release: Release }): ReactNode {
  const placeInVersion = usePlaceInVersion();
  const latest = latestVersion(pkg) ?? entry;
  if (pkg.versions.indexOf(entry) <= pkg.versions.indexOf(latest)) return null;
  return (
    <p className="shrink-0 bg-panel px-4 py-1 text-xs text-muted max-lg:order-last max-lg:border-t lg:border-b short:py-0">
      You are reading {pkg.name} {entry.version}.{" "}
      <AppLink to={placeInVersion(latest.version)} className="link">
        Go to the latest, {latest.version}
      </AppLink>
    </p>
  );
}

function VersionLayout(): ReactNode {
  const { release, manifest } = useVersion();
  const { module, id } = usePathParams();
  return (
    <div className="relative flex min-h-0 flex-1 overflow-y-auto max-lg:flex-col">
      <Sidebar
        key={release.pkg.name}
        release={release}
        manifest={manifest}
        module={module}
        id={id}
      />
      <Main>
        <OldVersionNote release={release} />
        <Outlet />
      </Main>
    </div>
  );
}

function VersionGate(): ReactNode {
  const site = useSite();
  const { package: name, version } = versionRoute.useParams();
  const placeInVersion = usePlaceInVersion();
  if (findRelease(site, name, version)) return <VersionLayout />;
  return (
    <Main>
      <UnknownRelease site={site} name={name} version={version} placeInVersion={placeInVersion} />
    </Main>
  );
}

export const versionRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: "$package/$version",
  loader: async ({ context, params }) => void (await loadManifest(context.site, params)),
  component: VersionGate,
});
