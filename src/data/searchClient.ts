import { proxy, wrap, type Remote } from "comlink";
import type { SearchAnswer, SearchRequest } from "../search/Searcher";
import { fetchObjectText } from "./fetchObject";
import type { Release } from "./release";
import type { SearchService, SearchSource } from "./search.worker";

let service: Promise<Remote<SearchService>> | undefined;

function startWorker(): Promise<Remote<SearchService>> {
  const worker = new Worker(new URL("./search.worker.ts", import.meta.url), { type: "module" });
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
