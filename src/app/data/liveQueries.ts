import {
  keepPreviousData,
  skipToken,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from "@tanstack/react-query";
import { API_PATH, type LiveApi, type Targets } from "../../format/liveApi";
import { IndexError } from "./indexFiles";
import { queryClient } from "./objects";
import { siteQuery, useSite } from "./siteQuery";

type Answer<Name extends keyof LiveApi> = Awaited<ReturnType<LiveApi[Name]>>;

async function ask<Name extends keyof LiveApi>(
  name: Name,
  request: Parameters<LiveApi[Name]>[0],
): Promise<Answer<Name>> {
  const response = await fetch(API_PATH + name, {
    method: "POST",
    body: JSON.stringify(request),
    // The page's own policy would have the browser send its origin as null.
    referrerPolicy: "same-origin",
  }).catch(() => {
    throw new IndexError(
      "The server cannot be reached",
      "Check that fieldguide serve is running, and try again.",
    );
  });
  if (response.ok) return (await response.json()) as Answer<Name>;
  const refusal =
    response.status === 400
      ? ((await response.json()) as { error: string }).error
      : await response.text();
  throw new IndexError("The server refused", refusal);
}

const POLL_MS = 1500;

/**
 * Under `serve DIR`, the project as it is saved, checked against the chosen versions. The last answer
 * stands in while another choice is checked. Nothing is asked while the tab is hidden.
 */
export function useProject(to: Targets = {}): UseQueryResult<Answer<"project">> {
  const { live } = useSite();
  return useQuery({
    queryKey: ["project", to],
    queryFn: live?.projectLanguage ? () => ask("project", { to }) : skipToken,
    refetchInterval: POLL_MS,
    refetchOnWindowFocus: "always",
    structuralSharing: true,
    placeholderData: keepPreviousData,
  });
}

/** The check of one step of an upgrade. It is repeated less often than the main one. */
export function sideCheckQuery(to: Targets): UseQueryOptions<Answer<"project">> {
  return {
    queryKey: ["project", to],
    queryFn: () => ask("project", { to }),
    refetchInterval: 4 * POLL_MS,
  };
}

export const pinsQuery: UseQueryOptions<Answer<"pins">> = {
  queryKey: ["pins"],
  queryFn: () => ask("pins", {}),
};

export const targetsQuery: UseQueryOptions<Answer<"targets">> = {
  queryKey: ["targets"],
  queryFn: () => ask("targets", {}),
  refetchInterval: 4 * POLL_MS,
  structuralSharing: true,
};

/** The versions of a package that could be added, newest first. A static site has none. */
export function usePublishedVersions(name: string): string[] {
  const { live } = useSite();
  const { data = [] } = useQuery({
    queryKey: ["published", name],
    queryFn: live ? () => ask("versions", { name }) : skipToken,
  });
  return data;
}

async function addVersion(name: string, version: string): Promise<Answer<"index">> {
  const added = await ask("index", { name, version });
  await queryClient.refetchQueries({ queryKey: siteQuery.queryKey });
  return added;
}

/** Has the server index a version. It succeeds once the site lists it. */
export function addVersionQuery(
  name: string,
  version: string,
): { queryKey: readonly unknown[]; queryFn: () => Promise<Answer<"index">>; gcTime: number } {
  return { queryKey: ["add", name, version], queryFn: () => addVersion(name, version), gcTime: 0 };
}
