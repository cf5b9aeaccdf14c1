import type { Warning } from "../../../model/package";
import { plural } from "../../../model/words/text";
import { Evaluator } from "../go/Evaluator";
import { GoModule, type GoSource, type Located } from "../go/GoModule";
import type { Struct } from "../go/values";
import { annotatedFactories } from "./annotations";
import { byName, type TerraformProvider } from "./declared";
import { readFrameworkMembers } from "./frameworkMembers";
import { readSdkMembers } from "./sdkMembers";
import { isSdkStruct } from "./sdkSchema";

/** Fields that hold no rule, and that are long or lead to much code. */
const UNREAD_FIELDS = new Set(
  `Description MarkdownDescription Importer Timeouts StateUpgraders Identity DiffSuppressFunc
   Create Read Update Delete CreateContext ReadContext UpdateContext DeleteContext
   ConfigureFunc ConfigureContextFunc CustomType`.split(/\s+/),
);

function unclaimedWarnings(unclaimed: Located[]): Warning[] {
  const count = plural(unclaimed.length, "schema");
  return unclaimed.slice(0, 1).map(({ file }) => ({
    where: file.path,
    message: `No registration was found for ${count} of resources or data sources, starting in this file, so no rules come from there`,
  }));
}

/**
 * Reads what a Terraform provider's Go files declare. `sources` are by their paths. `watch` is
 * called often while there is work, and may throw to end it.
 */
export function readProvider(
  sources: ReadonlyMap<string, GoSource>,
  watch?: () => void,
): TerraformProvider {
  const module = new GoModule(sources, watch);
  const providers: Struct[] = [];
  const evaluator = new Evaluator(module, UNREAD_FIELDS, (struct) => {
    if (isSdkStruct(struct, "Provider")) providers.push(struct);
  });
  const factories = annotatedFactories(module);
  const older = readSdkMembers(evaluator, providers, factories);
  const newer = readFrameworkMembers(evaluator, factories, older.members[0]?.name.split("_")[0]);
  // A framework type may be written before it is registered, so the SDK's map has the last word.
  const found = [...newer.members, ...older.members];
  const distinct = new Map(found.map((one) => [`${one.kind} ${one.name}`, one]));
  const members = [...distinct.values()].sort(byName);
  const unread = members
    .filter(({ attributes }) => attributes.length === 0)
    .map(({ name }) => ({ where: name, message: "Its schema could not be followed" }));
  const unclaimed = unclaimedWarnings([...older.unclaimed, ...newer.unclaimed]);
  return { members, warnings: [...module.warnings, ...unclaimed, ...unread] };
}
