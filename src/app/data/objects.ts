import { QueryClient, useSuspenseQuery } from "@tanstack/react-query";
import {
  objectPath,
  type ObjectId,
  type PackageEntry,
  type VersionEntry,
} from "../../format/siteIndex";
import { fetchFile, parseIndexFile } from "./indexFiles";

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

/** The packages opened in this tab. Each replaces the site's package of its name, so it lists the site's versions too. */
export const localPackages = new Map<string, PackageEntry>();

/** Whether a version is a file that was opened in this tab, and so is published nowhere. */
export function isLocal({ manifest }: VersionEntry): boolean {
  return localObjects.has(manifest);
}

/** For handing to a worker, which then does the parsing. */
export async function fetchObjectText(id: ObjectId): Promise<string> {
  return localObjects.get(id) ?? (await fetchFile(objectPath(id))).text;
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
