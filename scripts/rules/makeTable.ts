// Makes a package's table of rules in schema-data/, as schema-data/PACKAGE-rules.json directs:
//   npm run rules -- PACKAGE [PROVIDER-CHECKOUT [PULUMI-CHECKOUT]]
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { tablePath } from "../../src/read/rules/table/shippedFiles";
import { Checkout } from "./Checkout";
import { tableOfChosenReleases } from "./chosenReleases";
import { tableOfEveryRelease } from "./everyRelease";
import { readRecipe } from "./recipe";

function refuse(problem: string): never {
  console.error(
    `${problem}\nUsage: npm run rules -- PACKAGE [PROVIDER-CHECKOUT [PULUMI-CHECKOUT]]`,
  );
  process.exit(2);
}

const [name = refuse("Name a package."), providerFolder, pulumiFolder] = process.argv.slice(2);
const recipe = readRecipe(name);
const checkout = (folder: string | undefined, whose: string): Checkout =>
  new Checkout(folder ?? refuse(`The recipe of ${name} needs a clone of ${whose}, with its tags.`));
const provider = (): Checkout => checkout(providerFolder, "the Terraform provider");

const text =
  "releases" in recipe
    ? await tableOfChosenReleases(name, recipe, provider)
    : await tableOfEveryRelease(
        name,
        recipe,
        provider(),
        checkout(pulumiFolder, "the Pulumi package"),
      );
const bytes = gzipSync(text, { level: 9, memLevel: 9 });
writeFileSync(tablePath(name), bytes);
console.log(`Wrote ${tablePath(name)}: ${Math.round(bytes.length / 1000)} KB`);
