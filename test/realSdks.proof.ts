import { expect, test } from "vitest";
import { realPackage } from "./support/real";
import { expectSoundModel } from "./support/soundModel";

const fieldOf = (pkg, id, name) =>
  pkg.members.find((member) => member.id === id).inputs.find((field) => field.name === name);

// One version for each style of the generator, and the two on either side of the arrival of secrets.
test.each([
  ["4.0.0", false],
  ["5.26.0", false],
  ["6.39.0", false],
  ["6.49.0", true],
  ["8.25.0", true],
  ["10.1.0", true],
])("gcp %s is read whole", async (version, knowsSecrets) => {
  const pkg = await realPackage(`gcp@${version}`);
  expectSoundModel(pkg);
  expect(pkg.warnings.map(({ where }) => where)).toEqual(
    ["cloudfunctions", "pubsub", "storage"].map((module) => `${module}/zMixins.d.ts`),
  );
  expect(pkg.knows.resourceSecrets).toBe(knowsSecrets);
  expect(fieldOf(pkg, "sql.User", "password").secret ?? false).toBe(knowsSecrets);
  expect(fieldOf(pkg, "Provider", "zone").environment).toContain("GOOGLE_ZONE");
});

test.each([
  ["gcp@8.41.1", "DELETE"],
  ["gcp@9.0.0", "PREVENT"],
])("%s states a default in prose alone", async (spec, value) => {
  const field = fieldOf(
    await realPackage(spec),
    "securesourcemanager.Repository",
    "deletionPolicy",
  );
  expect(field.facts).toEqual({ default: value, possibleValues: ["DELETE", "PREVENT", "ABANDON"] });
});

test.each(["aws@7.48.0", "azure-native@3.28.0", "kubernetes@4.34.2"])(
  "%s is read whole, hand-written code aside",
  async (spec) => {
    const pkg = await realPackage(spec);
    expectSoundModel(pkg);
    expect(pkg.warnings.filter(({ message }) => !message.startsWith("Hand-written code"))).toEqual(
      [],
    );
  },
);
