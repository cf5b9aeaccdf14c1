import { createRootRoute, Outlet } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { queryClient } from "../data/objects";
import { siteQuery } from "../data/siteQuery";
import { Arrivals } from "../features/browse/Arrivals";
import type { Params } from "../shared/navigation/places";
import { Header } from "./Header";
import { SchemaDropSlot } from "./slots";

/** The page beneath the header. Its children do their own scrolling. */
export function Main({ children }: { children: ReactNode }): ReactNode {
  return <main className="flex min-h-0 min-w-0 flex-1 flex-col">{children}</main>;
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
        <Outlet />
      </div>
      <Arrivals />
      <SchemaDropSlot />
    </div>
  );
}

export const rootRoute = createRootRoute({
  // Before any loader runs, so that each can read the site index at once.
  beforeLoad: async () => ({ site: await queryClient.ensureQueryData(siteQuery) }),
  validateSearch: (search): Params => search as Params,
  component: Shell,
});
