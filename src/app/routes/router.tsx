import { createHashHistory, createRouter } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Failure } from "../shared/loading/Failure";
import { AppLink } from "../shared/navigation/AppLink";
import { parseParams, stringifyParams } from "../shared/navigation/places";
import { Loading, Message } from "../ui/messages";
import { moduleRoute, overviewRoute, packageRoute, searchRoute } from "./browseRoutes";
import { comparisonRoute, memberComparisonRoute, releasesRoute } from "./compareRoutes";
import { homeRoute } from "./homeRoute";
import { memberRoute } from "./memberRoute";
import { rootRoute } from "./rootRoute";
import { versionRoute } from "./versionRoute";

function NoSuchPage(): ReactNode {
  const home = (
    <AppLink to={{ path: "/" }} className="control control-primary">
      See all packages
    </AppLink>
  );
  return (
    <Message title="There is no such page" actions={home}>
      The link may have been cut short.
    </Message>
  );
}

export const router = createRouter({
  routeTree: rootRoute.addChildren([
    homeRoute,
    packageRoute,
    releasesRoute,
    comparisonRoute,
    memberComparisonRoute,
    versionRoute.addChildren([overviewRoute, moduleRoute, memberRoute, searchRoute]),
  ]),
  history: createHashHistory(),
  // The default reads values as JSON, which would turn a search for 443 into a number.
  parseSearch: parseParams,
  stringifySearch: stringifyParams,
  defaultPendingComponent: () => <Loading />,
  defaultPendingMs: 400,
  defaultPendingMinMs: 0,
  defaultErrorComponent: Failure,
  defaultNotFoundComponent: NoSuchPage,
});

declare module "@tanstack/react-router" {
  interface Register {
    router: typeof router;
  }
}
