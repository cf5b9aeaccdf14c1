import { expect, test } from "vitest";
import { loadSearcher } from "../../src/service/search";
import { missedQueries } from "../support/labelledQueries";
import { realVersion } from "../support/real";

test.each(["aws@7.48.0", "azure-native@3.28.0", "kubernetes@4.34.2", "cloudflare@6.22.1"])(
  "nine in ten model-labelled queries of %s are answered in the first five, and each tip finds something",
  async (spec) => {
    const version = await realVersion(spec);
    const searcher = await loadSearcher(version);
    const { count, missed } = missedQueries(searcher, version.info.name);
    expect(count).toBeGreaterThanOrEqual(60);
    expect(missed.length / count, `missed: ${missed.join("; ")}`).toBeLessThanOrEqual(0.1);

    const tips = searcher.answer({ query: "", limit: 1 }).tips.flatMap(({ examples }) => examples);
    expect(
      tips.filter((query) => searcher.answer({ query, limit: 1 }).results.length === 0),
    ).toEqual([]);
  },
);
