import { expect, test } from "vitest";
import { demoPackage, field, resource } from "../../../test/support/models";
import { borrowTexts, shareDescriptions } from "../../format/descriptions";
import { Searcher } from "../../search/Searcher";
import { writeVersion } from "./linkParts";

// A file's text serves as its id.
const put = (value) => JSON.stringify(value);
const read = (id) => JSON.parse(id);

function writeBox(descriptions) {
  const fields = Object.entries(descriptions).map(([name, text]) =>
    field(name, "string", { description: { text } }),
  );
  return writeVersion(demoPackage([resource("a.Box", fields)]), put);
}

test("the stored files answer by name and by description", () => {
  const entry = writeBox({ lid: "Keeps the rain out.", size: "In litres." });
  const searcher = new Searcher(read(entry.search));
  searcher.addDescriptions(() => read(entry.descriptionSearch));
  for (const query of ["box size", "litre"]) {
    expect(searcher.answer({ query, limit: 5, descriptions: true }).results).toMatchObject([
      { path: "size" },
    ]);
  }
});

test("versions that share their descriptions lose none, and store each once", () => {
  const files = [
    { handle: "Brass.", lid: "Hinged.", size: "In pints." },
    { lid: "Hinged.", size: "In pints.", wheel: "Rubber." },
    { lid: "Hinged.", size: "In litres.", tray: "Rubber", wheel: "Rubber." },
  ].map((descriptions) => writeBox(descriptions).descriptionSearch);
  const shared = shareDescriptions(files, read, put);

  expect(shared[2]).toBe(files[2]);
  for (const at of [0, 1]) {
    const file = read(shared[at]);
    expect({ uses: file.uses, texts: borrowTexts(file, file.pools.map(read)) }).toEqual(
      read(files[at]),
    );
    expect(read(file.pools[1]).texts).toEqual(["brass", "pints"]);
  }
});
