import { useParams, type RegisteredRouter } from "@tanstack/react-router";
import { findRelease, type Release } from "../data/release";
import { useSite } from "../data/siteQuery";
import type { Place } from "../shared/navigation/places";
import { usePathname, useUrlState } from "../shared/navigation/useUrlState";

/** The parameters of whichever route is open, for the header and other parts that show on every page. */
export function usePathParams(): ReturnType<typeof useParams<RegisteredRouter, undefined, false>> {
  return useParams({ strict: false });
}

/** The version in the URL; in a comparison, the new one; elsewhere, the first package's latest. */
export function useNearestRelease(): Release | undefined {
  const site = useSite();
  const { package: name, version, to } = usePathParams();
  return (
    findRelease(site, name, version ?? to) ??
    findRelease(site, name, "latest") ??
    findRelease(site, site.packages[0]?.name, "latest")
  );
}

/** The same page and field in another version. */
export function usePlaceInVersion(): (version: string) => Place {
  const pathname = usePathname();
  const [params] = useUrlState();
  return (version) => ({
    path: pathname.split("/").toSpliced(2, 1, encodeURIComponent(version)).join("/"),
    params,
  });
}
