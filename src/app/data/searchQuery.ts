import { useQuery } from "@tanstack/react-query";
import { proxy, type Remote } from "comlink";
import { useEffect, useState } from "react";
import { objectPath, type ObjectId } from "../../format/siteIndex";
import type { SearchAnswer, SearchRequest } from "../../search/answer";
import { fetchFile } from "./indexFiles";
import { localObjects, queryClient } from "./objects";
import type { Release } from "./release";
import { workerClient } from "./workerClient";
import type { SearchService, SearchSource } from "./workers/search.worker";

const client = workerClient<SearchService>(
  "The search worker",
  () => new Worker(new URL("./workers/search.worker.ts", import.meta.url), { type: "module" }),
);

const connected = new WeakSet<Remote<SearchService>>();
let downloads = new AbortController();

async function readText(id: ObjectId): Promise<string> {
  return (
    localObjects.get(id) ?? (await fetchFile(objectPath(id), { signal: downloads.signal })).text
  );
}

function withService<T>(work: (service: Remote<SearchService>) => Promise<T>): Promise<T> {
  return client.call((service) => {
    // Calls arrive in order, so this one need not be awaited.
    if (!connected.has(service)) void service.connect(proxy(readText));
    connected.add(service);
    return work(service);
  });
}

/** A stalled download is ended before it is tried again, since a browser would queue the new request behind it. */
function startAgain(): void {
  client.stop();
  downloads.abort();
  downloads = new AbortController();
  void queryClient.resetQueries({ queryKey: ["search"] });
}

function searchSourceOf({ pkg, entry }: Release): SearchSource {
  const { version, manifest, search, descriptionSearch, usage } = entry;
  return {
    version,
    manifest,
    search,
    descriptionSearch,
    history: pkg.history,
    usage: usage?.overview,
  };
}

export function prepareSearch(release: Release): Promise<void> {
  return withService((service) => service.prepare(searchSourceOf(release)));
}

/** With everything that it wants loaded. */
export function fullAnswer(release: Release, request: SearchRequest): Promise<SearchAnswer> {
  return withService((service) => service.answerFully(searchSourceOf(release), request));
}

/** An answer takes a frame or two. Blanking the list for that long would make typing flicker. */
const GRACE_MS = 120;
/** After this long the page says that it is waiting. It keeps waiting, since the network may only be slow. */
const STALL_MS = 8000;

/** Whether a condition has held for a while. A new cause starts the count again. */
function useLasting(cause: unknown, milliseconds: number): boolean {
  const [lasted, setLasted] = useState<unknown>();
  useEffect(() => {
    if (cause === undefined) return;
    const timer = setTimeout(() => setLasted(cause), milliseconds);
    return () => {
      clearTimeout(timer);
      setLasted(undefined);
    };
  }, [cause, milliseconds]);
  return cause !== undefined && lasted === cause;
}

export interface SearchState {
  /** The answer may still lack a file, which is then loading or has failed. */
  answer: SearchAnswer | undefined;
  /** Whether the answer is final, and is to this request. Enter must not act on any other. */
  isCurrent: boolean;
  isStalled: boolean;
  error: Error | null;
  retry: () => void;
}

export function useSearchAnswer(release: Release, request: SearchRequest): SearchState {
  const source = searchSourceOf(release);
  const { limit, ...question } = request;
  const subject = JSON.stringify([source, question]);
  const quick = useQuery({
    queryKey: ["search", subject, limit],
    queryFn: async () => ({
      subject,
      source,
      answer: await (request.descriptions
        ? fullAnswer(release, request)
        : withService((service) => service.answer(source, request))),
    }),
    placeholderData: (last) => (last?.source.search === source.search ? last : undefined),
    gcTime: 30_000,
  });
  const { data } = quick;
  const isAnswered = data !== undefined && !quick.isPlaceholderData;
  // The results from names alone are shown while the descriptions load.
  const isWanting = isAnswered && data.answer.wants.length > 0;
  const full = useQuery({
    queryKey: ["search", subject, limit, "full"],
    queryFn: () => fullAnswer(release, request),
    enabled: isWanting,
    gcTime: 30_000,
  });

  const error = quick.error ?? full.error;
  const isCurrent = isAnswered && !(isWanting && full.isPending);
  const [attempt, setAttempt] = useState(0);
  // The grace runs from the first unanswered keystroke, so typing on does not prolong it.
  const isExpired = useLasting(data?.subject === subject ? undefined : data, GRACE_MS);
  return {
    answer: isExpired ? undefined : (full.data ?? data?.answer),
    isCurrent,
    isStalled: useLasting(isCurrent || error ? undefined : attempt, STALL_MS),
    error,
    retry() {
      setAttempt(attempt + 1);
      startAgain();
    },
  };
}
