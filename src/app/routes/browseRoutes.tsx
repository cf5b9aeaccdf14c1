import { createRoute, Navigate } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { objectQuery, queryClient } from "../data/objects";
import { useSite } from "../data/siteQuery";
import { HomePage } from "../features/browse/HomePage";
import { ModulePage } from "../features/browse/ModulePage";
import { OverviewPage } from "../features/browse/OverviewPage";
import { Slot } from "../shared/Deferred";
import { findModule, placeAt } from "../shared/navigation/places";
import { usePathParams } from "./params";
import { Main, rootRoute } from "./rootRoute";
import { OpenSchemaSlot, TimelineSlot } from "./slots";
import { loadManifest, useVersion, versionRoute } from "./versionRoute";

export const homeRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: "/",
  component: function Home(): ReactNode {
    return (
      <Main>
        <HomePage site={useSite()}>
          <Slot>
            <OpenSchemaSlot />
          </Slot>
        </HomePage>
      </Main>
    );
  },
});

export const packageRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: "$package",
  component: function ToLatest(): ReactNode {
    return <Navigate to={placeAt([usePathParams().package ?? "", "latest"]).path} replace />;
  },
});

export const overviewRoute = createRoute({
  getParentRoute: () => versionRoute,
  path: "/",
  component: function Overview(): ReactNode {
    const { release, manifest } = useVersion();
    return (
      <OverviewPage release={release} manifest={manifest}>
        <Slot>
          <TimelineSlot release={release} />
        </Slot>
      </OverviewPage>
    );
  },
});

export const moduleRoute = createRoute({
  getParentRoute: () => versionRoute,
  path: "modules/$module",
  async loader({ context, params }) {
    const manifest = await loadManifest(context.site, params);
    const module = manifest && findModule(manifest, params.module);
    if (module) await queryClient.ensureQueryData(objectQuery(module.file));
  },
  component: function Module(): ReactNode {
    const { module = "" } = usePathParams();
    return <ModulePage key={module} {...useVersion()} name={module} />;
  },
});
