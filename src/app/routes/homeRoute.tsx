import { createRoute } from "@tanstack/react-router";
import { lazy, Suspense, type ReactNode } from "react";
import { useSite } from "../data/siteQuery";
import { HomePage } from "../features/browse/HomePage";
import { Deferred } from "../shared/Deferred";
import { Loading } from "../ui/messages";
import { Main, rootRoute } from "./rootRoute";
import { OpenSchemaSlot } from "./slots";

const ProjectPage = lazy(async () => ({
  default: (await import("../features/project/ProjectPage")).ProjectPage,
}));
const AddProvider = lazy(async () => ({
  default: (await import("../features/browse/AddProvider")).AddProvider,
}));

function Home(): ReactNode {
  const site = useSite();
  const waysToAdd = (
    <Deferred>
      {site.live && <AddProvider />}
      <OpenSchemaSlot />
    </Deferred>
  );
  return (
    <Main>
      {site.live?.projectLanguage ? (
        <Suspense fallback={<Loading />}>
          <ProjectPage>{waysToAdd}</ProjectPage>
        </Suspense>
      ) : (
        <HomePage site={site}>{waysToAdd}</HomePage>
      )}
    </Main>
  );
}

export const homeRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: "/",
  component: Home,
});
