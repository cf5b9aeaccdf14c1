import { createRoute, lazyRouteComponent } from "@tanstack/react-router";
import { Suspense, type ReactNode } from "react";
import type { Manifest } from "../../format/manifest";
import type { SiteIndex, VersionEntry } from "../../format/siteIndex";
import { compareQuery, storedComparisonOf, type VersionPair } from "../data/compareQuery";
import { guideQuery } from "../data/memberQueries";
import { objectQuery, queryClient } from "../data/objects";
import { findListedMember, findPackage, findRelease } from "../data/release";
import { useSite } from "../data/siteQuery";
import { UnknownRelease } from "../features/browse/UnknownRelease";
import { placeAt, type Place } from "../shared/navigation/places";
import { useUrlState } from "../shared/navigation/useUrlState";
import { Loading } from "../ui/messages";
import { Main, rootRoute } from "./rootRoute";

const ComparisonPage = lazyRouteComponent(
  () => import("../features/compare/list/ComparisonPage"),
  "ComparisonPage",
);
const MemberComparisonPage = lazyRouteComponent(
  () => import("../features/compare/sides/MemberComparisonPage"),
  "MemberComparisonPage",
);
const ReleasesPage = lazyRouteComponent(
  () => import("../features/history/Timeline"),
  "ReleasesPage",
);

interface ComparisonParams {
  package: string;
  from: string;
  to: string;
  kinds?: string;
  id?: string;
}

function findPair(site: SiteIndex, params: ComparisonParams): VersionPair | undefined {
  const from = findRelease(site, params.package, params.from);
  const to = findRelease(site, params.package, params.to);
  return from && to && { pkg: from.pkg, from: from.entry, to: to.entry };
}

function Comparing(): ReactNode {
  return <Loading>Comparing the two versions…</Loading>;
}

function ComparisonGate(params: ComparisonParams): ReactNode {
  const site = useSite();
  const [query] = useUrlState();
  const { package: name, from, to, kinds, id } = params;
  const pair = findPair(site, params);
  if (pair) {
    return (
      <Suspense fallback={<Comparing />}>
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
  const { package: name } = releasesRoute.useParams();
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

async function loadMember({ manifest }: VersionEntry, id: string): Promise<void> {
  const listed = findListedMember(
    await queryClient.ensureQueryData(objectQuery<Manifest>(manifest)),
    id,
  );
  if (!listed) return;
  await Promise.all([
    queryClient.prefetchQuery(objectQuery(listed.file)),
    queryClient.prefetchQuery(guideQuery(listed)),
  ]);
}

/** Everything at once, so that the page need not suspend. It shows any failure itself. */
async function loadComparison(
  site: SiteIndex,
  params: ComparisonParams,
  preload: boolean,
): Promise<void> {
  const pair = findPair(site, params);
  if (!pair) return;
  const { id } = params;
  await Promise.allSettled([
    // A mere hover is worth a stored comparison, but not two whole versions.
    preload && !storedComparisonOf(pair)
      ? undefined
      : queryClient.prefetchQuery(compareQuery(pair)),
    (id === undefined ? ComparisonPage : MemberComparisonPage).preload?.(),
    ...(id === undefined ? [] : [loadMember(pair.from, id), loadMember(pair.to, id)]),
  ]);
}

export const releasesRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: "$package/compare",
  async loader({ context, params }) {
    const pkg = findPackage(context.site, params.package);
    await Promise.all([
      ReleasesPage.preload?.(),
      pkg && queryClient.prefetchQuery(objectQuery(pkg.history)),
    ]);
  },
  component: (): ReactNode => (
    <Main>
      <Releases />
    </Main>
  ),
});

export const comparisonRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: "$package/compare/$from/$to",
  loader: ({ context, params, preload }) => loadComparison(context.site, params, preload),
  pendingComponent: Comparing,
  component: function WholeComparison(): ReactNode {
    return (
      <Main>
        <ComparisonGate {...comparisonRoute.useParams()} />
      </Main>
    );
  },
});

export const memberComparisonRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: "$package/compare/$from/$to/$kinds/$id",
  loader: ({ context, params, preload }) => loadComparison(context.site, params, preload),
  pendingComponent: Comparing,
  component: function MemberComparison(): ReactNode {
    return (
      <Main>
        <ComparisonGate {...memberComparisonRoute.useParams()} />
      </Main>
    );
  },
});
