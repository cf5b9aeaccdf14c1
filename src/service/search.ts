import { withRepair } from "../indexer/records";
import { objectGetter } from "../indexer/bundles";
import type { Version } from "../indexer/Version";
import { lifetimeOf } from "../read/rules/lifetimeOf";
import { withErrorRules, type SearchAnswer, type SearchRequest } from "../search/answer";
import { Searcher } from "../search/Searcher";
import { absencesNamed } from "./absences";
import type { Service } from "./Service";
import { usageOverview } from "./usage";

export async function loadSearcher(version: Version): Promise<Searcher> {
  const record = await version.record();
  const { entry, linked } = record.result;
  return withRepair([record], () => {
    const get = objectGetter([linked]);
    const searcher = new Searcher(get(entry.search));
    searcher.addDescriptions(() => get(entry.descriptionSearch));
    return searcher;
  });
}

/** Answers a query, and loads whatever the answer wants. */
export async function answerFully(
  service: Service,
  version: Version,
  request: SearchRequest,
): Promise<SearchAnswer> {
  const searcher = await service.searcher(version);
  let answer = searcher.answer(request);
  if (answer.wants.includes("usage")) {
    searcher.addUsage(await usageOverview(version));
    answer = searcher.answer(request);
  }
  const isFound =
    !answer.corrected && answer.ignored.length === 0 && answer.results[0]?.match === "exact";
  const absences = isFound || answer.resources ? [] : await absencesNamed(version, request.query);
  if (absences.length > 0) {
    searcher.addRemovals(absences);
    answer = searcher.answer(request);
    // The searcher is kept, and the next answer must not depend on this query.
    searcher.addRemovals([]);
  }
  const { info } = version;
  return withErrorRules(answer, {
    async member(id) {
      const { members, types } = await version.excerpt([id]);
      const member = members.find((each) => each.id === id);
      return member && { member, types };
    },
    past: (member) =>
      Promise.resolve({ version: info.version, lifetime: lifetimeOf(info.name, member) }),
  });
}
