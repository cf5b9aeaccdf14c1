// Asks a release of a provider and reads its source, and lists where the two disagree:
//   npx tsx scripts/rules/compareWays.ts PACKAGE PROVIDER-VERSION PROVIDER-CHECKOUT [EVERY-NTH]
import { agreementOf } from "./agreement";
import { askProvider, releasedProvider } from "./asking/askProvider";
import { Checkout } from "./Checkout";
import { readRelease } from "./revisions";
import { type ChosenReleasesRecipe, readRecipe } from "./recipe";

const [name = "", version = "", folder = "", nth = "1"] = process.argv.slice(2);
const { provider, asking = {} } = readRecipe(name) as ChosenReleasesRecipe;
const asked = await askProvider(releasedProvider(provider, version, asking), asking, {
  choose: (all) =>
    all.filter(({ kind }) => kind === "resource").filter((_, at) => at % Number(nth) === 0),
});
const agreement = agreementOf(asked, await readRelease(new Checkout(folder), version));
for (const { differences } of agreement.values()) for (const line of differences) console.log(line);
for (const [rule, { compared, stated, differences }] of agreement) {
  console.log(`${rule}: ${compared - differences.length} of ${compared} agree; ${stated} have it`);
}
