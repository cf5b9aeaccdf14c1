import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { InputError } from "../src/model/InputError";
import { readSchema } from "../src/read/schema/readSchema";
import { readSdk } from "./support/readSdk";
import { expectSoundModel } from "./support/soundModel";
import { SDK_STYLES, sdkFiles, tinySdk } from "./support/tinySdk";

const sampleText = readFileSync(
  new URL("../schema-data/sample-1.0.0.yaml", import.meta.url),
  "utf8",
);
const SCALE = Number(process.env.FIELDGUIDE_FUZZ ?? 1);

/** Every mutant gives a sound model or a clear error, and the mutants must lead to both. */
function expectModelOrError(mutants, read, runs) {
  const outcomes = new Set();
  fc.assert(
    fc.property(mutants, (mutant) => {
      try {
        expectSoundModel(read(mutant));
        outcomes.add("model");
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        outcomes.add("error");
      }
    }),
    { seed: 20, numRuns: runs * SCALE },
  );
  expect(outcomes).toEqual(new Set(["model", "error"]));
}

/** Edits that replace a few of a text's words and signs with others. */
const edits = (pieces) =>
  fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom("", ...pieces)), {
    minLength: 1,
    maxLength: 4,
  });

function edited(text, changes) {
  const parts = text.split(/\b|(?=\W)/);
  for (const [at, length, piece] of changes) parts.splice(at % parts.length, length, piece);
  return parts.join("");
}

function slotsOf(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]);
}

test("a schema with values replaced, moved or renamed", () => {
  const json = JSON.stringify(parse(sampleText, { merge: true }));
  const odd = fc.constantFrom(
    "__proto__",
    "constructor",
    "#/types/%",
    "a:b:c",
    "array",
    "object",
    "",
  );
  const change = fc.tuple(
    fc.nat(),
    fc.constantFrom("replace", "copy", "rename"),
    fc.nat(),
    odd,
    fc.oneof(odd, fc.jsonValue({ maxDepth: 2 })),
  );
  const read = (changes) => {
    const schema = JSON.parse(json);
    const slots = slotsOf(schema);
    for (const [at, how, from, name, value] of changes) {
      const [[holder, key], [source, sourceKey]] = [at, from].map((n) => slots[n % slots.length]);
      if (how === "rename")
        Object.defineProperty(holder, name, {
          value: holder[key],
          enumerable: true,
          configurable: true,
          writable: true,
        });
      else holder[key] = how === "copy" ? structuredClone(source[sourceKey]) : value;
    }
    return readSchema(JSON.stringify(schema), { fileName: "s.json" });
  };
  expectModelOrError(fc.array(change, { minLength: 1, maxLength: 4 }), read, 400);
});

test("a schema with its YAML text damaged", () => {
  const pieces = [
    ..."{}[]:,\"'#|\n\t",
    "*plotInputs",
    "&a ",
    "<<: ",
    "!!binary ",
    "!!set ",
    "? ",
    "- ",
    "~",
    ".inf",
  ];
  expectModelOrError(
    edits(pieces),
    (changes) => readSchema(edited(sampleText, changes), { fileName: "s.yaml" }),
    100,
  );
});

test("an SDK with its declarations damaged", () => {
  const pieces = [
    ..."{}()<>;:?|.,\"'",
    "[]",
    "/*",
    "undefined",
    "__proto__",
    "Pot",
    "inputs",
    "this",
    "any",
    "static ",
    "...",
  ];
  const mutants = fc.tuple(
    fc.constantFrom(...SDK_STYLES),
    fc.constantFrom(...Object.keys(tinySdk())),
    edits(pieces),
  );
  const read = ([style, path, changes]) => {
    const texts = tinySdk(style);
    return readSdk(sdkFiles({ ...texts, [path]: edited(texts[path], changes) }));
  };
  expectModelOrError(mutants, read, 600);
});
