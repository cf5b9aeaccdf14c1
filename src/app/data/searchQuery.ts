import { useQuery } from "@tanstack/react-query";
import { proxy, wrap, type Remote } from "comlink";
import { useEffect, useState } from "react";
import type { SearchAnswer, SearchRequest } from "../../search/Searcher";
import { fetchObjectText } from "./objects";
import type { Release } from "./release";
import type { SearchService, SearchSource } from "./workers/search.worker";

let service: Promise<Remote<SearchService>> | undefined;

function startWorker(): Promise<Remote<SearchService>> {
  const worker = new Worker(new URL("./workers/search.worker.ts", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onerror = () => {
      service = undefined;
      reject(new Error("The search code did not load. The site may have been rebuilt: reload."));
    };
    const Service = wrap<typeof SearchService>(worker);
    new Service(proxy(fetchObjectText)).then(resolve, reject);
  });
}

export function searchSourceOf({ pkg, entry }: Release): SearchSource {
  const { version, search, descriptionSearch } = entry;
  return { version, search, descriptionSearch, history: pkg.history };
}

export async function prepareSearch(release: Release): Promise<void> {
  await (await (service ??= startWorker())).prepare(searchSourceOf(release));
}

export async function askSearch(
  source: SearchSource,
  request: SearchRequest,
): Promise<SearchAnswer> {
  return (await (service ??= startWorker())).answer(source, request);
}


/** An answer takes a frame or two. Blanking the list for that long would make typing flicker. */
const GRACE_MS = 120;

export interface SearchState {
  answer: SearchAnswer | undefined;
  /** Whether the answer is to this very request. If not, it goes within a moment: never act on it. */
  isCurrent: boolean;
  error: Error | null;
  retry: () => void;
}

export function useSearchAnswer(release: Release, request: SearchRequest): SearchState {
  const source = searchSourceOf(release);
  const { limit, ...question } = request;
  const subject = JSON.stringify([source, question]);
  const { data, error, isPlaceholderData, refetch } = useQuery({
    queryKey: ["search", subject, limit],
    queryFn: async () => ({ subject, source, answer: await askSearch(source, request) }),
    placeholderData: (last) => (last?.source.search === source.search ? last : undefined),
    gcTime: 30_000,
  });

  // The grace runs from the first unanswered keystroke, so typing on does not prolong it.
  const isOutdated = data !== undefined && data.subject !== subject;
  const [expired, setExpired] = useState<unknown>();
  useEffect(() => {
    if (!isOutdated) return;
    const timer = setTimeout(() => setExpired(data), GRACE_MS);
    return () => clearTimeout(timer);
  }, [isOutdated, data]);

  return {
    answer: isOutdated && expired === data ? undefined : data?.answer,
    isCurrent: data !== undefined && !isPlaceholderData,
    error,
    retry: () => void refetch(),
  };
}
