import { useLocation } from "@tanstack/react-router";
import type { Place } from "../parts/places";
import { useUrlState } from "../parts/useUrlState";

/** The same page and field in another version. */
export function usePlaceInVersion(): (version: string) => Place {
  const { pathname } = useLocation();
  const [params] = useUrlState();
  return (version) => ({
    path: pathname.split("/").with(2, encodeURIComponent(version)).join("/"),
    params,
  });
}
