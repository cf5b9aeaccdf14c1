import { createRoute, type AnyRoute } from "@tanstack/react-router";
import { lazy, Suspense, type ReactNode } from "react";
import { Loading } from "../ui/messages";
import { useVersion, versionRoute } from "./versionRoute";

const SearchPage = lazy(async () => ({
  default: (await import("../features/search/SearchPage")).SearchPage,
}));

const searchRoute = createRoute({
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

/** Children of `versionRoute`. */
export const searchRoutes: AnyRoute[] = [searchRoute];
