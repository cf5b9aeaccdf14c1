import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { comparePackages } from "../src/compare/comparePackages";
import { groupRows, toRows } from "../src/compare/report/rows";
import { decodeGraph, encodeGraph } from "../src/format/graph/graph";
import { corpusJson, describeWithCorpus } from "./support/corpus";
import { realPackage } from "./support/real";

const gcp = (version) => realPackage(`gcp@${version}`);
const changesOf = async (from, to) => comparePackages(await gcp(from), await gcp(to)).changes;

let majorUpgrade;
const upgradeTo9 = () => (majorUpgrade ??= changesOf("8.41.1", "9.0.0"));

describeWithCorpus("gcp against the corpus", () => {
  const cases = corpusJson("gcp/change-cases.json");
  const pairs = [...new Set(cases.map(({ from, to }) => `${from} ${to}`))].map((pair) =>
    pair.split(" "),
  );

  function holds({ token, path, expect: expected, cosmetic }, changes) {
    const own = changes.filter((change) => change.token === token);
    const here = own.filter((change) => change.path === path);
    const atOrAbove = own.filter(
      (change) => change.path === "" || `${path}.`.startsWith(`${change.path}.`),
    );
    const keepsShape =
      here.every(({ severity }) => severity === "docs") &&
      !atOrAbove.some(({ kind }) => ["added", "removed", "renamed"].includes(kind));
    if (expected === "added") return atOrAbove.some(({ kind }) => kind === "added");
    if (expected === "unchanged-shape" || cosmetic) return keepsShape;
    return here.some(({ kind }) => kind === expected);
  }

  test.each(pairs)("every case from %s to %s holds", async (from, to) => {
    const changes = await changesOf(from, to);
    const own = cases.filter((entry) => entry.from === from && entry.to === to);
    expect(own.filter((entry) => !holds(entry, changes))).toEqual([]);
  });

  test("8.41.1 to 9.0.0 breaks exactly what the TypeScript compiler finds", async () => {
    // The corpus has a rename as a removal and, where the new input is required, an addition.
    const inCorpusWords = ({ token, side, path, newPath, kind, says }) => {
      const entry = (what, at = path) => `${token} ${at} ${what}`;
      if (side === null) return [entry(`member ${kind}`)];
      if (kind === "renamed" && says.likely && side === "input") {
        return [entry("input removed"), entry("new-required", newPath)];
      }
      const words = { renamed: "removed", "type-changed": "type" };
      return [entry(`${side} ${words[kind] ?? kind.replace("became", "now")}`)];
    };
    const found = (await upgradeTo9()).filter(({ severity }) => severity === "breaking");
    const expected = corpusJson("gcp/breaking-8.41.1-9.0.0.json");
    // The corpus leaves out the provider, which lost its TPU endpoint with the TPU resources.
    const ofProvider = found.filter(({ member }) => member === "Provider");
    expect(new Set(ofProvider.map(({ kind, path }) => `${kind} ${path}`))).toEqual(
      new Set(["removed tpuCustomEndpoint"]),
    );
    expect(
      found
        .filter((change) => !ofProvider.includes(change))
        .flatMap(inCorpusWords)
        .sort(),
    ).toEqual(expected.map(({ token, path, what }) => `${token} ${path} ${what}`).sort());
  });
});

describe("gcp", () => {
  test("9.0.0 renames by plural and by likeness, and changes a default in prose", async () => {
    const changes = await upgradeTo9();
    const at = (member, path, side) =>
      changes.filter(
        (c) => c.member === member && c.path === path && c.side === side && c.severity !== "docs",
      );
    expect(at("apigee.KeystoresAliasesKeyCertFile", "certsInfo", "output")).toMatchObject([
      { kind: "renamed", newPath: "certsInfos" },
    ]);
    expect(at("bigtable.TableIamMember", "instance", "input")).toMatchObject([
      { kind: "renamed", newPath: "instanceName", says: { likely: true } },
    ]);
    expect(at("securesourcemanager.Repository", "deletionPolicy", "input")).toMatchObject([
      { kind: "default-changed", severity: "risky", before: "DELETE", after: "PREVENT" },
      { kind: "guide-note", severity: "risky" },
    ]);
  });

  test("9.0.0 is risky where only the provider's rules or its guide tell", async () => {
    const changes = await upgradeTo9();
    const isRisky = ([member, path]) =>
      changes.some((c) => c.member === member && c.path.endsWith(path) && c.severity === "risky");
    const places = [
      ["bigquery.Table", "view.useLegacySql"],
      ["artifactregistry.Repository", "publicRepository"],
      ["projects.Service", "disableOnDestroy"],
    ];
    expect(places.filter(isRisky)).toEqual(places);
  });

  test("9.35.0 to 9.35.1 is empty", async () => {
    expect(await changesOf("9.35.0", "9.35.1")).toEqual([]);
  });

  test("the serviceAccount tokens move safely under their aliases", async () => {
    const changes = await changesOf("6.67.1", "7.11.1");
    const account = changes.filter(
      ({ member, side, severity }) =>
        member === "serviceaccount.Account" && side === null && severity !== "docs",
    );
    expect(account).toMatchObject([
      { kind: "renamed", severity: "safe", newToken: "gcp:serviceaccount/account:Account" },
    ]);
  });

  test("the largest graphs fit their budget, compare as the packages do, and fold deletionPolicy", async () => {
    const packages = [await gcp("9.0.0"), await gcp("10.1.0")];
    const files = packages.map((pkg) => JSON.stringify(encodeGraph(pkg)));
    // Only a pair that is not stored costs a visitor two of these.
    expect(gzipSync(files[1]).length).toBeLessThan(520_000);
    const { changes } = comparePackages(...files.map((file) => decodeGraph(JSON.parse(file))));
    expect(JSON.stringify(changes) === JSON.stringify(comparePackages(...packages).changes)).toBe(
      true,
    );
    const [largest] = groupRows(
      toRows(changes).filter(({ severity }) => severity === "safe"),
    ).folds;
    expect(largest.name).toBe("deletionPolicy");
    expect(largest.members.length).toBeGreaterThan(500);
  });
});
