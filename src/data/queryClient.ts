import { QueryClient } from "@tanstack/react-query";

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // Files are named by their content, so none goes stale or needs comparing with an earlier one.
      staleTime: Infinity,
      structuralSharing: false,
      retry: false,
      // The site is often on this very machine, which a browser that is offline can still reach.
      networkMode: "always",
    },
  },
});
