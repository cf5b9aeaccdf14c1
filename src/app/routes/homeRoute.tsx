import { createRoute } from "@tanstack/react-router";
import { Suspense, type ReactNode } from "react";
import { pinsQuery } from "../data/liveQueries";
import { queryClient } from "../data/objects";
import { useSite } from "../data/siteQuery";
import { Deferred } from "../shared/loading/Deferred";
import { lazyPart } from "../shared/loading/lazyPart";
import { Loading } from "../ui/messages";
import { Main, rootRoute } from "./rootRoute";
import { OpenSchemaSlot } from "./slots";

const HomePage = lazyPart(async () => (await import("../features/browse/HomePage")).HomePage);
const ProjectPage = lazyPart(
  async () => (await import("../features/project/ProjectPage")).ProjectPage,
);
const AddProvider = lazyPart(
  async () => (await import("../features/browse/AddProvider")).AddProvider,
);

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
      <Suspense fallback={<Loading />}>
        {site.live?.projectLanguage ? (
          <ProjectPage>{waysToAdd}</ProjectPage>
        ) : (
          <HomePage site={site}>{waysToAdd}</HomePage>
        )}
      </Suspense>
    </Main>
  );
}

export const homeRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: "/",
  // Asked for ahead of the check, which keeps the server's thread busy for seconds.
  loader: ({ context }) =>
    void (context.site.live?.projectLanguage && queryClient.prefetchQuery(pinsQuery)),
  component: Home,
});
