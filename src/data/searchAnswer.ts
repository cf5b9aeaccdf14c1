import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { SearchAnswer, SearchRequest } from "../search/Searcher";
import type { Release } from "./release";
import { askSearch, searchSourceOf } from "./searchClient";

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
