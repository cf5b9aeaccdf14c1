import { createRoute, type AnyRoute } from "@tanstack/react-router";
import { lazy, Suspense, type ReactNode } from "react";
import { compareQuery, type VersionPair } from "../data/compareQuery";
import { objectQuery } from "../data/objectQuery";
import { queryClient } from "../data/queryClient";
import { findPackage, findRelease } from "../data/release";
import { useSite } from "../data/siteQuery";
import { UnknownRelease } from "../features/browse/UnknownRelease";
import type { SiteIndex } from "../format/siteIndex";
import { placeAt, type Place } from "../parts/places";
import { useUrlState } from "../parts/useUrlState";
import { Loading } from "../ui/Loading";
import { Main } from "./Main";
import { rootRoute } from "./rootRoute";
import { usePathParams, type PathParams } from "./usePathParams";

const ComparisonPage = lazy(async () => ({
  default: (await import("../features/compare/ComparisonPage")).ComparisonPage,
}));
const MemberComparisonPage = lazy(async () => ({
  default: (await import("../features/compare/MemberComparisonPage")).MemberComparisonPage,
}));
const ReleasesPage = lazy(async () => ({
  default: (await import("../features/history/ReleasesPage")).ReleasesPage,
}));

function findPair(site: SiteIndex, params: PathParams): VersionPair | undefined {
  const from = findRelease(site, params.package, params.from);
  const to = findRelease(site, params.package, params.to);
  return from && to && { pkg: from.pkg, from: from.entry, to: to.entry };
}

function Comparison(): ReactNode {
  const site = useSite();
  const params = usePathParams();
  const [query] = useUrlState();
  const { package: name = "", from = "", to = "", kinds, id } = params;
  const pair = findPair(site, params);
  if (pair) {
    return (
      <Suspense
        fallback={
          <Loading>
            Comparing {name} {pair.from.version} with {pair.to.version}…
          </Loading>
        }
      >
        {id === undefined ? (
          <ComparisonPage pair={pair} />
        ) : (
          <MemberComparisonPage pair={pair} id={id} />
        )}
      </Suspense>
    );
  }
  const lacksOld = !findRelease(site, name, from);
  const placeWith = (version: string): Place =>
    placeAt(
      [
        name,
        "compare",
        ...(lacksOld ? [version, to] : [from, version]),
        ...(kinds && id ? [kinds, id] : []),
      ],
      query,
    );
  return (
    <UnknownRelease
      site={site}
      name={name}
      version={lacksOld ? from : to}
      placeInVersion={placeWith}
    />
  );
}

function Releases(): ReactNode {
  const site = useSite();
  const { package: name = "" } = usePathParams();
  const pkg = findPackage(site, name);
  if (!pkg)
    return (
      <UnknownRelease
        site={site}
        name={name}
        version=""
        placeInVersion={(version) => placeAt([name, version])}
      />
    );
  return (
    <Suspense fallback={<Loading />}>
      <ReleasesPage pkg={pkg} />
    </Suspense>
  );
}

interface LoaderArguments {
  context: { site: SiteIndex };
  params: PathParams;
  preload: boolean;
}

/** Not awaited: the worker compares while the page's code loads. A mere hover is not worth that. */
function prefetch({ context, params, preload }: LoaderArguments): void {
  const pair = findPair(context.site, params);
  if (!pair || preload) return;
  void queryClient.prefetchQuery(compareQuery(pair));
  if (params.id === undefined) return;
  for (const { manifest } of [pair.from, pair.to]) {
    void queryClient.prefetchQuery(objectQuery(manifest));
  }
}

function pageRoute(path: string, Content: () => ReactNode): AnyRoute {
  return createRoute({
    getParentRoute: () => rootRoute,
    path,
    loader: prefetch,
    component: () => (
      <Main>
        <Content />
      </Main>
    ),
  });
}

export const compareRoutes: AnyRoute[] = [
  pageRoute("$package/compare", Releases),
  pageRoute("$package/compare/$from/$to", Comparison),
  pageRoute("$package/compare/$from/$to/$kinds/$id", Comparison),
];
