import type { Version } from "../indexer/Version";
import { objectGetter } from "../indexer/bundles";
import { withRepair } from "../indexer/records";
import { Searcher } from "../search/Searcher";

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
