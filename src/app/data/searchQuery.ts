import { useQuery } from "@tanstack/react-query";
import { proxy, type Remote } from "comlink";
import { useEffect, useState } from "react";
import type { SearchAnswer, SearchRequest } from "../../search/Searcher";
import { fetchObjectText } from "./objects";
import type { Release } from "./release";
import { workerClient } from "./workerClient";
import type { SearchService, SearchSource } from "./workers/search.worker";

const client = workerClient<SearchService>(
  "The search worker",
  () => new Worker(new URL("./workers/search.worker.ts", import.meta.url), { type: "module" }),
);

const connected = new WeakSet<Remote<SearchService>>();

function withService<T>(work: (service: Remote<SearchService>) => Promise<T>): Promise<T> {
  return client.call((service) => {
    // Calls arrive in order, so this one need not be awaited.
    if (!connected.has(service)) void service.connect(proxy(fetchObjectText));
    connected.add(service);
    return work(service);
  });
}

function searchSourceOf({ pkg, entry }: Release): SearchSource {
  const { version, search, descriptionSearch } = entry;
  return { version, search, descriptionSearch, history: pkg.history };
}

export function prepareSearch(release: Release): Promise<void> {
  return withService((service) => service.prepare(searchSourceOf(release)));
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
    queryFn: async () => ({
      subject,
      source,
      answer: await withService((service) => service.answer(source, request)),
    }),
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
