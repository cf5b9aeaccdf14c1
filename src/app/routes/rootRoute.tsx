import { createRootRoute, Outlet } from "@tanstack/react-router";
import { useCallback, type ReactNode } from "react";
import { queryClient } from "../data/objects";
import { siteQuery } from "../data/siteQuery";
import { useProjectUse } from "../data/useProjectUse";
import { Arrivals } from "../features/browse/Arrivals";
import { languagePreference } from "../shared/language";
import type { Params } from "../shared/navigation/places";
import { NO_PATHS, ProjectPaths } from "../shared/fields/projectPaths";
import { Header } from "./Header";
import { usePathParams } from "./params";
import { SchemaDropSlot } from "./slots";

/** The page beneath the header. Its children do their own scrolling. */
export function Main({ children }: { children: ReactNode }): ReactNode {
  return <main className="flex min-h-0 min-w-0 flex-1 flex-col">{children}</main>;
}

/** Fields are marked in every version of a package, so that they can be followed across an upgrade. */
function useProjectPaths(): (memberId: string) => ReadonlySet<string> {
  const used = useProjectUse(usePathParams().package);
  return useCallback((id) => used?.get(id) ?? NO_PATHS, [used]);
}

function Shell(): ReactNode {
  return (
    <div className="flex h-dvh flex-col">
      <button
        type="button"
        onClick={() =>
          document.querySelector<HTMLElement>("[role=tree], main :is(a, button)")?.focus()
        }
        className="control absolute top-2 left-2 z-50 not-focus:sr-only"
      >
        Skip to content
      </button>
      <Header />
      <div className="flex min-h-0 flex-1 flex-col">
        <ProjectPaths value={useProjectPaths()}>
          <Outlet />
        </ProjectPaths>
      </div>
      <Arrivals />
      <SchemaDropSlot />
    </div>
  );
}

export const rootRoute = createRootRoute({
  // Before any loader runs, so that each can read the site index at once.
  async beforeLoad() {
    const isFirst = queryClient.getQueryData(siteQuery.queryKey) === undefined;
    const site = await queryClient.ensureQueryData(siteQuery);
    const language = site.live?.projectLanguage;
    if (isFirst && language) languagePreference.set(language, { remember: false });
    return { site };
  },
  validateSearch: (search): Params => search as Params,
  component: Shell,
});
