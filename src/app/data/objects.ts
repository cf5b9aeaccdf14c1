/** The index could not be read. `title` and `message` are written for the user. */
export class IndexError extends Error {
  override name = "IndexError";

  constructor(
    readonly title: string,
    message: string,
  ) {
    super(message);
  }
}

import { QueryClient, useSuspenseQuery } from "@tanstack/react-query";
import { objectPath, type ObjectId, type PackageEntry } from "../../format/siteIndex";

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


/** The files of schemas opened in this tab. They are kept nowhere else. */
export const localObjects = new Map<ObjectId, string>();

/** By name. Each stands in for the site's package of that name, so it lists its versions too. */
export const localPackages = new Map<string, PackageEntry>();


const REDEPLOYED =
  "The site may have been rebuilt since this tab was opened; reloading fetches the new one.";

export async function fetchText(path: string, init?: RequestInit): Promise<string> {
  let response: Response;
  try {
    response = await fetch(path, init);
    // A host that answers every path with the home page has no such file either.
    const isPage = response.headers.get("content-type")?.includes("text/html");
    if (response.ok && !isPage) return await response.text();
  } catch {
    throw new IndexError(
      "The site cannot be reached",
      `${path} did not load. Check that the server is running, and try again.`,
    );
  }
  if (response.ok || response.status === 404) {
    throw new IndexError("Part of the index is missing", `The site has no ${path}. ${REDEPLOYED}`);
  }
  throw new IndexError(
    "The index did not load",
    `The server answered ${response.status} for ${path}.`,
  );
}

export function parseIndexFile(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new IndexError(
      "Part of the index is damaged",
      `${path} is not JSON. Build and publish the site again.`,
    );
  }
}

/** For handing to a worker, which then does the parsing. */
export async function fetchObjectText(id: ObjectId): Promise<string> {
  return localObjects.get(id) ?? fetchText(objectPath(id));
}

export async function fetchObject<T>(id: ObjectId): Promise<T> {
  return parseIndexFile(await fetchObjectText(id), objectPath(id)) as T;
}


interface ObjectQuery<T> {
  queryKey: readonly ["object", ObjectId];
  queryFn: () => Promise<T>;
}

export function objectQuery<T>(id: ObjectId): ObjectQuery<T> {
  return { queryKey: ["object", id], queryFn: () => fetchObject<T>(id) };
}

/** Suspends until the file is there. */
export function useObject<T>(id: ObjectId): T {
  return useSuspenseQuery(objectQuery<T>(id)).data;
}
