import { expect, test } from "vitest";
import { demoPackage, field, resource } from "../../test/support/models";
import { Searcher } from "../search/Searcher";
import { writeSearch } from "./writeSearch";

// A file's text serves as its id.
const write = (members) => writeSearch(demoPackage(members), (value) => JSON.stringify(value));
const runsOf = (entry) => JSON.parse(entry.descriptionSearch).runs;
const thing = (id, text) => resource(id, [field("size", "string", { description: { text } })]);
const things = Array.from({ length: 200 }, (_, at) => thing(`a.Thing${at}`, `Size no${at}x.`));

test("the stored files answer by name and by description", () => {
  const entry = write(things);
  const searcher = new Searcher(JSON.parse(entry.search));
  searcher.addDescriptions(runsOf(entry).map((run) => JSON.parse(run)));
  for (const query of ["thing150 size", "no150x"]) {
    const [best] = searcher.answer({ query, limit: 1, descriptions: true }).results;
    expect([best.owner.id, best.path]).toEqual(["a.Thing150", "size"]);
  }
});

test("a version with one more member shares its other runs of descriptions", () => {
  const before = runsOf(write(things));
  const after = runsOf(write([...things, thing("a.Thing100b", "New.")]));
  expect(before.length).toBeGreaterThan(4);
  expect(before.filter((run) => !after.includes(run))).toHaveLength(1);
});
