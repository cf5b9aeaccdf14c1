import { createRoute, lazyRouteComponent, Navigate } from "@tanstack/react-router";
import { Suspense, type ReactNode } from "react";
import { objectQuery, queryClient } from "../data/objects";
import { Deferred } from "../shared/loading/Deferred";
import { lazyPart } from "../shared/loading/lazyPart";
import { findModule, placeAt } from "../shared/navigation/places";
import { Loading } from "../ui/messages";
import { rootRoute } from "./rootRoute";
import { TimelineSlot } from "./slots";
import { loadManifest, useVersion, versionRoute } from "./versionRoute";

export const packageRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: "$package",
  component: function ToLatest(): ReactNode {
    return <Navigate to={placeAt([packageRoute.useParams().package, "latest"]).path} replace />;
  },
});

const OverviewPage = lazyPart(
  async () => (await import("../features/browse/overview/OverviewPage")).OverviewPage,
);

export const overviewRoute = createRoute({
  getParentRoute: () => versionRoute,
  path: "/",
  component: function Overview(): ReactNode {
    const { release, manifest } = useVersion();
    return (
      <Suspense fallback={<Loading />}>
        <OverviewPage release={release} manifest={manifest}>
          <Deferred>
            <TimelineSlot release={release} />
          </Deferred>
        </OverviewPage>
      </Suspense>
    );
  },
});

const ModulePage = lazyRouteComponent(() => import("../features/browse/ModulePage"), "ModulePage");

export const moduleRoute = createRoute({
  getParentRoute: () => versionRoute,
  path: "modules/$module",
  async loader({ context, params }) {
    const [manifest] = await Promise.all([
      loadManifest(context.site, params),
      ModulePage.preload?.(),
    ]);
    const module = manifest && findModule(manifest, params.module);
    if (module) await queryClient.ensureQueryData(objectQuery(module.file));
  },
  component: function Module(): ReactNode {
    const { module } = moduleRoute.useParams();
    return <ModulePage key={module} {...useVersion()} name={module} />;
  },
});

const SearchPage = lazyPart(async () => (await import("../features/search/SearchPage")).SearchPage);

export const searchRoute = createRoute({
  getParentRoute: () => versionRoute,
  path: "search",
  component: function Search(): ReactNode {
    return (
      <Suspense fallback={<Loading />}>
        <SearchPage {...useVersion()} />
      </Suspense>
    );
  },
});
