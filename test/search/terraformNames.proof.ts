import { beforeAll, expect, test } from "vitest";
import { corpusPath, describeWithCorpus } from "../support/corpus";
import { realPackage } from "../support/real";
import { searcherFor } from "../support/searcherFor";

describeWithCorpus("the Terraform names of gcp 9.0.0's resources", () => {
  let bridged;
  let resources;
  beforeAll(async () => {
    const bridgeMetadata = corpusPath("gcp/bridge-metadata-9.0.0.json.gz");
    bridged = await realPackage("gcp@9.0.0", { bridgeMetadata });
    resources = bridged.members.filter((m) => m.kind === "resource" && m.terraformName);
  });

  function missesIn(pkg) {
    const searcher = searcherFor(pkg);
    const first = (query) => searcher.answer({ query, limit: 1 }).results[0]?.owner.id;
    return resources.filter(({ id, terraformName }) => first(terraformName) !== id);
  }

  test("are all exact with bridge metadata", () => {
    expect(resources.length).toBeGreaterThan(1000);
    expect(missesIn(bridged).map(({ terraformName }) => terraformName)).toEqual([]);
  });

  test("are guessed right nine times in ten without it", async () => {
    const misses = missesIn(await realPackage("gcp@9.0.0"));
    expect(misses.length / resources.length).toBeLessThan(0.1);
  });
});

describeWithCorpus("gcp's bridge metadata", () => {
  test("names every resource and function but the provider", async () => {
    const bridgeMetadata = corpusPath("gcp/bridge-metadata-9.0.0.json.gz");
    const { members } = await realPackage("gcp@9.0.0", { bridgeMetadata });
    const names = new Map(members.map(({ id, terraformName }) => [id, terraformName]));
    expect(names.get("storage.Bucket")).toBe("google_storage_bucket");
    expect(names.get("storage.getBucket")).toBe("google_storage_bucket");
    expect([...names.keys()].filter((id) => !names.get(id))).toEqual(["Provider"]);
  });
});
