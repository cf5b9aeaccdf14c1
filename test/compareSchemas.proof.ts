import { expect, test } from "vitest";
import { comparePackages } from "../src/compare/comparePackages";
import { corpusPath, describeWithCorpus } from "./support/corpus";
import { throughGraph } from "./support/models";
import { realPackage } from "./support/real";

const schema = (spec) => realPackage(corpusPath("schemas", `${spec.replace("@", "/")}.json`));
const structural = (before, after) =>
  comparePackages(before, after).changes.filter(({ severity }) => severity !== "docs");

describeWithCorpus("comparing the corpus's schemas", () => {
  test.each([
    "tls@5.5.1",
    "command@1.2.1",
    "docker@3.6.1",
    "docker@5.0.0",
    "docker-build@0.0.22",
    "eks@4.3.0",
    "awsx@3.8.0",
    "random@4.21.1",
    "std@2.3.2",
  ])("the schema and the SDK of %s are equal in structure", async (spec) => {
    const [fromSchema, fromSdk] = [await schema(spec), await realPackage(spec)];
    expect([...structural(fromSchema, fromSdk), ...structural(fromSdk, fromSchema)]).toEqual([]);
  });

  test.each([
    ["docker@3.6.1", "docker@5.0.0"],
    ["eks@2.8.1", "eks@4.3.0"],
    ["awsx@2.22.0", "awsx@3.8.0"],
  ])("the shapes of %s and %s compare as the schemas do", async (...specs) => {
    const packages = await Promise.all(specs.map(schema));
    const shapes = packages.map(throughGraph);
    const { changes } = comparePackages(...packages);
    expect(changes.length).toBeGreaterThan(100);
    expect(comparePackages(...shapes).changes).toEqual(changes);
  });

  test("tls 5 removes three inputs; that it dropped its replacement marks is no change either way", async () => {
    const [four, five] = [await schema("tls@4.11.1"), await schema("tls@5.5.1")];
    const hazards = structural(four, five).filter(({ severity }) => severity !== "safe");
    expect(hazards.map(({ member, kind, path }) => `${member} ${kind} ${path}`)).toEqual([
      "CertRequest removed keyAlgorithm",
      "LocallySignedCert removed caKeyAlgorithm",
      "SelfSignedCert removed keyAlgorithm",
      // The provider's rules: it had no default, and now declares false.
      "SelfSignedCert default-changed setAuthorityKeyId",
    ]);
    expect(structural(five, four).map(({ kind }) => kind)).not.toContain("forces-replacement");
  });
});
