import { expect, test } from "vitest";
import { corpusPath, describeWithCorpus } from "../../test/support/corpus";
import { demoPackage } from "../../test/support/models";
import { loadPackage } from "../build/loadPackage";
import { applySettings } from "./settings";

test.each([
  ["gcp", "7.29.0", {}, false],
  ["gcp", "7.30.0", {}, true],
  ["gcp", "7.30.0", { typedDictsSince: "8.0.0" }, false],
  ["demo", "1.0.0", {}, true],
])("%s %s with %j has TypedDicts: %s", (name, version, settings, typedDicts) => {
  const pkg = demoPackage([], [], { name, version });
  expect(applySettings(pkg, settings).sdk.typedDicts).toBe(typedDicts);
});

describeWithCorpus("gcp's bridge metadata", () => {
  test("names every resource and function but the provider", async () => {
    const bridgeMetadata = corpusPath("gcp/bridge-metadata-9.0.0.json.gz");
    const { members } = await loadPackage("gcp@9.0.0", { bridgeMetadata });
    const names = new Map(members.map(({ id, terraformName }) => [id, terraformName]));
    expect(names.get("storage.Bucket")).toBe("google_storage_bucket");
    expect(names.get("storage.getBucket")).toBe("google_storage_bucket");
    expect([...names.keys()].filter((id) => !names.get(id))).toEqual(["Provider"]);
  });
});
