import { queryOptions, useSuspenseQuery } from "@tanstack/react-query";
import { LIVE_HEADER, type LiveMode } from "../../format/liveApi";
import {
  FORMAT_VERSION,
  SITE_INDEX_PATH,
  type ObjectId,
  type PackageEntry,
  type SiteIndex,
} from "../../format/siteIndex";
import { fetchFile, IndexError, parseIndexFile } from "./indexFiles";
import { localObjects, localPackages, queryClient } from "./objects";

export interface Site extends SiteIndex {
  /** Present where `fieldguide serve` is behind the page, and takes its calls. */
  live?: LiveMode;
}

function withLocalPackages(site: Site): Site {
  const packages = new Map([
    ...site.packages.map((pkg) => [pkg.name, pkg] as const),
    ...localPackages,
  ]);
  return { ...site, packages: [...packages.values()] };
}

async function fetchSite(): Promise<Site> {
  const { text, headers } = await fetchFile(SITE_INDEX_PATH, { cache: "no-cache" });
  const site = parseIndexFile(text, SITE_INDEX_PATH) as { format?: unknown } | null;
  if (site?.format !== FORMAT_VERSION) {
    throw new IndexError(
      "This index has an unknown format",
      `It has format ${JSON.stringify(site?.format) ?? "none"}, and this page reads format ${FORMAT_VERSION}. Reload; if that does not help, build the whole site again with one version of Fieldguide.`,
    );
  }
  return withLocalPackages({
    ...(site as SiteIndex),
    live: (JSON.parse(headers.get(LIVE_HEADER) ?? "null") as LiveMode | null) ?? undefined,
  });
}

const POLL_MS = 1000;

export const siteQuery = queryOptions({
  queryKey: ["site"],
  queryFn: fetchSite,
  gcTime: Infinity,
  // The index is fetched again while `serve` is still indexing. Its unchanged parts keep their identity, so pages do not redraw.
  refetchInterval: ({ state }) => state.data?.pending !== undefined && POLL_MS,
  structuralSharing: true,
});

export function useSite(): Site {
  return useSuspenseQuery(siteQuery).data;
}

/** Makes a package that was indexed in this tab part of the site. */
export function addLocalPackage(entry: PackageEntry, objects: Iterable<[ObjectId, string]>): void {
  for (const [id, text] of objects) localObjects.set(id, text);
  localPackages.set(entry.name, entry);
  queryClient.setQueryData(siteQuery.queryKey, (site) => site && withLocalPackages(site));
}
