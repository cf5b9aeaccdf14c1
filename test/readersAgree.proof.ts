import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { pythonName } from "../src/languages/python/pythonName";
import { corpusPath, corpusTable, describeWithCorpus } from "./support/corpus";
import { readerDifferences } from "./support/readerDifferences";
import { realPackage } from "./support/real";

const isConfig = ({ where }) => / config input |^type config\./.test(where);
const squashed = (value) =>
  JSON.stringify(value ?? "")
    .replace(/\\[nt]|[\s_>]/g, "")
    .toLowerCase();

/** What the generator leaves out of every SDK, or words differently in it. */
const LOST = [
  // Config is declared for reading, not for setting.
  (d) => isConfig(d) && ["required", "deprecated"].includes(d.what),
  // The generator camel-cases names in prose, and re-indents it.
  (d) => d.what === "description" && squashed(d.schema) === squashed(d.sdk),
  // Values that it has camel-cased are doubtful, and rightly: the schema has them with underscores.
  (d) =>
    d.what === "facts" &&
    d.sdk?.doubtfulValues?.every((value) => d.schema.possibleValues.includes(pythonName(value))),
  // It also drops code that is not TypeScript from a member's docs.
  (d) =>
    ["description", "importDocs", "examples"].includes(d.what) &&
    squashed(d.schema).includes("```"),
];

/** Where a published SDK really is not what today's generator would make of its schema. */
const ODDITIES = {
  "command@0.11.1": /^default command:local:run /, // Its generator applied no defaults in functions.
  "digitalocean@2.9.0": /^(?:onlyForm|hasLegacyNames) /, // From before Output forms and `Args`.
  "random@3.2.0": /^hasLegacyNames /,
  "eks@4.3.0": /^values /, // Deprecated enum members were added by hand.
  "kubernetes@2.9.1": /^exists \S+ config |^secret kubernetes:core\/v1:Secret input/,
};

describeWithCorpus("a schema and the SDK of the same version", () => {
  const specs = corpusTable("schemas/INDEX.tsv")
    .filter((row) => row.npm_tarball === "yes")
    .map(({ name, version }) => `${name}@${version}`);
  const HAND_WRITTEN = "eks@2.8.1";

  test.each(specs.filter((spec) => spec !== HAND_WRITTEN))("agree for %s", async (spec) => {
    const stem = corpusPath("schemas", ...spec.split("@"));
    const schema = await realPackage(existsSync(`${stem}.json`) ? `${stem}.json` : `${stem}.yaml`);
    const sdk = await realPackage(spec.startsWith("time@") ? `@pulumiverse/${spec}` : spec);
    const overlays = new Set(schema.members.filter((m) => m.overlay).map((m) => m.token));
    const unexplained = readerDifferences(schema, sdk).filter(
      (difference) =>
        !LOST.some((isLost) => isLost(difference)) &&
        !overlays.has(difference.where) &&
        !ODDITIES[spec]?.test(`${difference.what} ${difference.where}`),
    );
    expect(unexplained).toEqual([]);
    expect(sdk.warnings.filter(({ message }) => !message.startsWith("Hand-written code"))).toEqual(
      [],
    );
  });

  test("an SDK that is all hand-written is refused, with a way on", async () => {
    await expect(realPackage(HAND_WRITTEN)).rejects.toThrow(/If it has a schema/);
  });
});
