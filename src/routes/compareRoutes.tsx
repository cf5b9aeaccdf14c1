import type { AnyRoute } from "@tanstack/react-router";

/** Children of `rootRoute`: `$package/compare/$from/$to` and, beneath it, `$kinds/$id`. Each renders a `Main`. */
export const compareRoutes: AnyRoute[] = [];
