import { useQuery } from "@tanstack/react-query";
import { workerClient } from "./workerClient";
import type { Grammar, Highlight, Token } from "./workers/highlight.worker";

/** Longer code stays plain: its colours would cost more frames than they are worth. */
const MAX_LENGTH = 150_000;

const highlighter = workerClient<Highlight>(
  "The highlighter",
  () => new Worker(new URL("./workers/highlight.worker.ts", import.meta.url), { type: "module" }),
);

/** The coloured tokens of each line, once a worker has made them. */
export function useHighlighted(code: string, grammar: Grammar | undefined): Token[][] | undefined {
  return useQuery({
    queryKey: ["highlight", grammar, code],
    enabled: grammar !== undefined && code.length <= MAX_LENGTH,
    gcTime: 30_000,
    queryFn: () => highlighter.call((highlight) => highlight(code, grammar as Grammar)),
  }).data;
}
