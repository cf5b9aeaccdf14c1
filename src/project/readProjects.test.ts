import { expect, test } from "vitest";
import { tempFolder } from "../../test/support/cli";
import { writeFiles } from "../../test/support/tinyProvider";
import { ReadingBudget } from "./ReadingBudget";
import { findRepository } from "./findRepository";
import { readProjects } from "./readProjects";
import { scanRepository } from "./scanRepository";

test("a file that the budget does not reach is unread", async () => {
  const dir = writeFiles(tempFolder(), {
    "Pulumi.yaml": "name: shop\nruntime: python",
    "__main__.py": 'import pulumi_acme\npulumi_acme.Pot("p")',
  });
  const repository = await scanRepository(findRepository(dir));
  const readWithin = (seconds) =>
    readProjects(
      repository,
      repository.programs,
      { imports: [], libraries: [] },
      new ReadingBudget(seconds),
    );
  expect(await readWithin(60)).toMatchObject({ uses: [{ name: "Pot" }], unread: [] });
  expect(await readWithin(0)).toMatchObject({ uses: [], unread: [{ file: "__main__.py" }] });
});
