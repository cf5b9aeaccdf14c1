import type { Place } from "../parts/places";
import { usePathname, useUrlState } from "../parts/useUrlState";

/** The same page and field in another version. */
export function usePlaceInVersion(): (version: string) => Place {
  const pathname = usePathname();
  const [params] = useUrlState();
  return (version) => ({
    path: pathname.split("/").toSpliced(2, 1, encodeURIComponent(version)).join("/"),
    params,
  });
}
