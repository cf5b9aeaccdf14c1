import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { InputError } from "../src/model/InputError";
import { readSchema } from "../src/read/schema/readSchema";
import { corpusPath, corpusTable, describeWithCorpus } from "./support/corpus";
import { expectSoundModel } from "./support/soundModel";

const read = (path) => readSchema(readFileSync(corpusPath(path), "utf8"), { fileName: path });

describeWithCorpus("the corpus's schemas", () => {
  const formatTests = (invalid) =>
    corpusTable("format-tests/INDEX.tsv")
      .filter((row) => (row.invalid_on_purpose !== "no") === invalid)
      .map((row) => `format-tests/${row.file}`);
  const providers = readdirSync(corpusPath("schemas"), { recursive: true })
    .filter((path) => /\.(?:json|yaml)$/.test(path))
    .map((path) => `schemas/${path}`);

  test.each([...providers, ...formatTests(false)])("%s loads", (path) => {
    const pkg = read(path);
    expectSoundModel(pkg);
    expect(pkg.warnings.filter(({ message }) => !/leads nowhere|SDK name/.test(message))).toEqual(
      [],
    );
  });

  test.each(formatTests(true))("%s is refused or warned about, with a JSON path", (path) => {
    let complaint;
    try {
      complaint = read(path).warnings[0]?.where;
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      complaint = error.message;
    }
    expect(complaint).toMatch(/\$\.(?:types|resources|functions)/);
  });
});
